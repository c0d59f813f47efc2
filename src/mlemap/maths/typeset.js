// Answers each line of JSON, a list of [tex, display], with every formula's SVG and MathML.
import { createInterface } from "node:readline";
import process from "node:process";
import mathjax from "mathjax";

const MathJax = await mathjax.init({
  loader: { load: ["input/tex", "output/svg", "[tex]/boldsymbol", "[tex]/begingroup"] },
  tex: {
    // With noundefined, an unknown macro would be printed in red.
    packages: { "[-]": ["noundefined"], "[+]": ["boldsymbol", "begingroup"] },
    begingroup: { allowGlobal: [] },
    /** @type {(jax: unknown, error: Error) => never} */
    formatError: (_jax, error) => {
      throw error;
    },
  },
  svg: { fontCache: "none", linebreaks: { inline: false } },
});

/**
 * The formula, set apart from the labels and definitions of all earlier ones.
 * @param {string} tex
 */
function alone(tex) {
  MathJax.texReset();
  return `\\begingroupReset\\begingroup ${tex}`;
}

/** @type {(tex: string, display: boolean) => Promise<object>} */
async function typeset(tex, display) {
  try {
    const container = await MathJax.tex2svgPromise(alone(tex), { display });
    const adaptor = MathJax.startup.adaptor;
    return {
      svg: adaptor.serializeXML(adaptor.firstChild(container)),
      mathml: await MathJax.tex2mmlPromise(alone(tex), { display }),
    };
  } catch (error) {
    return { error: /** @type {Error} */ (error).message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const answers = [];
  for (const [tex, display] of JSON.parse(line)) answers.push(await typeset(tex, display));
  console.log(JSON.stringify(answers));
}

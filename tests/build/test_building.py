import json

from little_book import PAGE, SNIPPET, live
from mlemap.snippets import Snippets


def test_a_snippet_runs_once_for_both_editions(book, tmp_path):
    log = tmp_path / "runs.txt"
    count = f"with open({str(log)!r}, 'a') as file: file.write('ran ')\n"
    book.write("snippets/demo/one.py", count + SNIPPET)
    assert book.build().returncode == 0
    assert log.read_text() == "ran "
    for page in (book.built(), book.built("zh/index.html")):
        assert "computed 42" in page and "It is 42" in page and 'data-tex="x^2"' in page


def test_files_saved_on_windows_give_the_same_site(book):
    files = {
        "snippets/demo/one.py": SNIPPET + "# a remark\nprint('31 °F')\n",
        "snippets/demo/zh.toml": '[one]\n"a remark" = "一条注释"\n',
        "docs/zh/index.md": PAGE,
    }
    pages = []
    for start, newline, env in [("", "\n", {}), ("\ufeff", "\r\n", {"LC_ALL": "C"})]:
        for path, text in files.items():
            book.write(path, start + text.replace("\n", newline))
        assert book.build(**env).returncode == 0
        pages.append((book.built("zh/index.html"), book.built("zh/index.ipynb")))
    assert pages[0] == pages[1]
    assert "# 一条注释" in pages[0][0] and "31 °F" in pages[0][0]


def test_tex_may_have_double_braces_and_output_may_look_like_markup(book):
    book.write("snippets/demo/one.py", SNIPPET + "print('<b>$x$</b>')\n")
    book.write_page(PAGE + r"$\frac{{a}}{b}$" + "\n")
    assert book.build().returncode == 0
    assert r'data-tex="\frac{{a}}{b}"' in book.built()
    assert "&lt;b&gt;$x$&lt;/b&gt;" in book.built()
    assert "It is 42" in json.loads(book.built("index.ipynb"))["cells"][2]["source"]


def test_a_snippet_leaves_nothing_for_the_next(book):
    imports = "import matplotlib.pyplot as plt, numpy as np\n"
    probe = imports + "print(plt.rcParams['font.size'], np.geterr(), np.array([1 / 3]))\n"
    vandal = imports + "plt.rc('font', size=3); np.seterr('ignore'); np.set_printoptions(2)\n"
    snippets = Snippets(book.folder / "snippets", 60)
    runs = [snippets.run("demo/one", "", code) for code in (probe, vandal + "plt.plot([1])", probe)]
    snippets.close()
    assert runs[1].figures and runs[0] == runs[2]


def test_serve_shows_an_error_and_the_next_save_recovers(book):
    book.write("snippets/demo/one.py", "raise ValueError('at the start')")
    with live(book.folder) as wait_for:
        assert "snippets/demo/one.py" in wait_for("ValueError: at the start")
        book.write("snippets/demo/one.py", SNIPPET.replace("7", "8"))
        assert "It is 48" in wait_for("computed 48", "zh/")
        book.write("docs/zh/index.md", PAGE + r"$\nosuchmacro$")
        wait_for("Undefined control sequence", "zh/")
        book.write("docs/zh/index.md", PAGE + "Mended.")
        assert "computed 48" in wait_for("Mended.", "zh/")
        book.write("docs/en/draft.md", "# Only in English so far")
        wait_for("Only in English so far", "draft/")
        wait_for("docs/zh/draft.md is missing", "zh/draft/")

// A slider that a finger can scroll the page from.

const SIDEWAYS = 8; // pixels that a finger must move before it is dragging

/**
 * A browser moves the thumb as soon as a finger lands. This holds the move back until the finger
 * has gone sideways or lifted, and undoes it if the page scrolls instead.
 * @param {HTMLInputElement} slider
 * @param {() => void} moved
 */
export function onSlide(slider, moved) {
  /** @type {{x: number, value: string} | undefined} where a finger landed, while that is unclear */
  let landed;

  function confirm() {
    const hasMoved = landed && landed.value !== slider.value;
    landed = undefined;
    if (hasMoved) moved();
  }

  slider.addEventListener("pointerdown", ({ pointerType, clientX }) => {
    landed = pointerType === "touch" ? { x: clientX, value: slider.value } : undefined;
  });
  slider.addEventListener("pointermove", ({ clientX }) => {
    if (landed && Math.abs(clientX - landed.x) > SIDEWAYS) confirm();
  });
  slider.addEventListener("pointerup", confirm);
  for (const type of ["pointercancel", "touchend"]) {
    slider.addEventListener(type, () => {
      if (landed) slider.value = landed.value;
      if (type === "touchend") landed = undefined;
    });
  }
  slider.addEventListener("input", () => landed || moved());
}

// The edge below the code, which can be dragged, or moved with the arrow keys.

import { element } from "../elements.js";

const [LEAST, USUAL, MOST] = [20, 48, 80];

export function divider(above) {
  const view = element("div.divider", {
    role: "separator",
    tabindex: 0,
    "aria-label": "Height of the editor",
    "aria-valuemin": LEAST,
    "aria-valuemax": MOST,
  });

  function move(percent) {
    view.ariaValueNow = Math.round(Math.min(MOST, Math.max(LEAST, percent)));
    above.style.setProperty("--height", `${view.ariaValueNow}%`);
  }

  view.onpointerdown = (event) => view.setPointerCapture(event.pointerId);
  view.onpointermove = ({ pointerId, clientY }) => {
    const { top, height } = view.parentElement.getBoundingClientRect();
    if (view.hasPointerCapture(pointerId)) move((100 * (clientY - top)) / height);
  };
  view.onkeydown = ({ key }) => move(Number(view.ariaValueNow) + ({ ArrowUp: -5, ArrowDown: 5 }[key] ?? 0));
  move(USUAL);
  return view;
}

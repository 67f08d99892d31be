// Line drawings on a grid of 24. Each stands beside words, so a screen reader skips it.

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  arrow: "M4 12h15M13 6l6 6-6 6",
  run: "M7 4.5v15l12-7.5z",
  stop: "M6 6h12v12H6z",
  pass: "M5 13l4.5 4.5L19 7",
  fail: "M7 7l10 10M17 7L7 17",
  todo: "M5 19l1-4.5L16 4.5 19.5 8l-10 10zM14 7l3 3",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  locate: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  trace: "M4 6h10M9 12h11M4 18h10",
  read: "M12 6C10 4.5 6 4.5 3 5v13c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1v13",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  history: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon", `icon-${name}`);
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}

// Builds and redraws elements. A string only ever becomes a text node.

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// `selector` is a tag with any classes, as in "p.quiet". A plain object gives attributes. Empty parts are left out.
export function element(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.classList.add(...classes);
  for (const part of parts.flat(Infinity).filter(Boolean)) {
    if (part.constructor !== Object) made.append(part);
    else for (const [name, value] of Object.entries(part)) made.setAttribute(name, value);
  }
  return made;
}

export function button(classes, onclick, ...parts) {
  return Object.assign(element(classes ? `button.${classes}` : "button", ...parts), { onclick: () => onclick() });
}

export const unseen = (text) => element("span.unseen", text);

// Text in which `backticks` mark code.
export const withCode = (text) => text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? element("code", part) : part));

export function skipLink(text, onclick) {
  const link = element("a.skip", { href: "#" }, text);
  link.onclick = (event) => {
    event.preventDefault();
    onclick();
  };
  return link;
}

// The focus goes to the new element of the same `data-key`, or else to the container.
export function redraw(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...children.flat(Infinity).filter(Boolean));
  if (!focused) return;
  const same = focused.isConnected ? focused : keyed(container, focused.dataset.key);
  same?.focus({ preventScroll: true });
  if (document.activeElement !== same) container.focus({ preventScroll: true });
}

export const keyed = (container, key) => [...container.querySelectorAll("[data-key]")].find((x) => x.dataset.key === key);

let announcing;

// For a screen reader. The pause makes it say the same words a second time.
export function announce(text) {
  const region = document.getElementById("announcer");
  region.textContent = "";
  clearTimeout(announcing);
  announcing = setTimeout(() => (region.textContent = text), 60);
}

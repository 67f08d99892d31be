// A course's text. The publisher made this HTML from Markdown with raw HTML off, and nothing else is inserted as HTML.

import { element } from "./elements.js";

const anchorOf = (heading) => `#${heading.textContent.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")}`;

// The address's fragment is the student's place, so a link to a heading must leave it alone.
function goToHeading(event) {
  event.preventDefault();
  const wanted = event.currentTarget.hash;
  const headings = event.currentTarget.closest("section").querySelectorAll("h2, h3, h4, h5, h6");
  const heading = [...headings].find((x) => encodeURI(anchorOf(x)) === wanted);
  heading?.setAttribute("tabindex", -1);
  heading?.focus();
}

export function prose(html) {
  const view = element("div.prose");
  view.innerHTML = html;
  for (const heading of view.querySelectorAll("h1")) heading.replaceWith(element("h2", [...heading.childNodes]));
  for (const link of view.querySelectorAll("a[href]")) {
    if (link.getAttribute("href").startsWith("#")) link.onclick = goToHeading;
    else Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  }
  return view;
}

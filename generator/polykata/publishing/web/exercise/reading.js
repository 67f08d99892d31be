// The panes to read: the lesson, the tasks, the exercise's files and the example.

import { element } from "../elements.js";
import { icon } from "../icons.js";
import { linkTo } from "../place.js";
import { prose } from "../prose.js";

const onward = (href, text, classes = "") => element(`p.actions${classes}`, element("a.button", { href }, text, icon("arrow")));

export function lessonPane({ slug, lesson }) {
  return lesson.trim() && element("section.reading", prose(lesson), onward(linkTo(slug, "tasks"), "On to the tasks"));
}

export function tasksPane({ slug, tasks, judging }) {
  const parts = tasks.map(({ number, title, instructions }) => {
    const done = element("span.badge.pass", icon("pass"), "Passed");
    const heading = element("h2", { tabindex: -1 }, element("span.number", `${number}`), element("span.title", title), done);
    return { number, done, heading, view: element("article", heading, prose(instructions)) };
  });
  return {
    view: element(
      "section.reading",
      parts.map(({ view }) => view),
      judging && element("article", prose(judging)),
      onward(linkTo(slug, "code"), "On to your code", ".narrow"),
    ),
    heading: (number) => parts.find((part) => part.number === number).heading,
    showPassed: (numbers) => parts.forEach(({ number, done }) => (done.hidden = !numbers.includes(number))),
  };
}

export function filesPane({ files }) {
  const fileView = ({ name, text }) =>
    element(
      "details.file",
      files.length <= 3 && { open: "" },
      element("summary", name),
      text ? element("pre", text) : element("p.quiet", text === null ? "This file cannot be shown as text." : "This file is empty."),
    );
  const lead = element("p.quiet", "These come with the exercise. You can read them, but not change them.");
  return files.length > 0 && element("section.reading", element("h2", "Files"), lead, files.map(fileView));
}

// In a wide window the student's own code is beside it already, in the editor.
export function examplePane({ example }) {
  const source = new TextDecoder().decode(Uint8Array.from(atob(example.source), (x) => x.charCodeAt(0)));
  const [shown, own] = [element("pre.example", source), element("pre")];
  import("../editor/colours.js").then(({ coloured }) => shown.replaceChildren(...coloured(source)), () => {});
  return {
    view: element(
      "section.reading",
      element("h2", "The course’s example"),
      element("p.quiet", "This is one good answer. Yours need not look like it."),
      shown,
      example.note && prose(example.note),
      element("div.narrow", element("h2", "Your code"), own),
    ),
    showOwn: (text) => (own.textContent = text),
  };
}

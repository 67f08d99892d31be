// One submission: its tasks and failures beside its code.

function failureAt(index) {
  const [name, kind, message, call, expected, actual, mark, output, place, panels] = data("failures")[index];
  return { name, kind, message, call, expected, actual, mark, output, place, panels };
}

function markedValue({ actual, mark }) {
  if (!mark) return [actual];
  // Marks count code points, and JavaScript's strings count UTF-16 units.
  const part = (start, end) => [...actual].slice(start, end).join("");
  return [part(0, mark[0]), element("mark", part(...mark)), part(mark[1])];
}

function messageView(message) {
  const parts = message.split(/`([^`\n]+)`/);
  return element("p.message", parts.map((part, at) => (at % 2 ? element("code", part) : part)));
}

// Where two values differ only in their spaces, each space is drawn so that they can be counted.
function comparison(failure) {
  const [expected, actual] = [failure.expected, failure.actual].map((text) => text.replaceAll(" ", ""));
  const dotted = (part) => {
    if (part instanceof Element) return element("mark", dotted(part.textContent));
    return part.split(/( )/).map((text) => (text === " " ? element("span.space", text) : text));
  };
  const value = (...parts) => (expected === actual && failure.expected !== failure.actual ? parts.flatMap(dotted) : parts);
  const row = (label, selector, content) => [element("dt", label), element(selector, content)];
  return element(
    "dl.comparison",
    failure.call && row(failure.call.includes("\n") ? "steps" : "call", "dd.call", failure.call),
    failure.expected && row("expected", "dd.expected", value(failure.expected)),
    failure.actual && row("got", failure.kind === "changed" ? "dd" : "dd.actual", value(...markedValue(failure))),
    failure.output && row("printed", "dd.printed", failure.output),
  );
}

// In a notebook, lines count from the comment that model/cells.py puts above their cell.
function lineAt(list, [, line, cell]) {
  const lines = [...(list?.children ?? [])];
  return lines[cell ? lines.findIndex((x) => x.textContent === `# ── cell ${cell} ──`) + line : line - 1];
}

function showLine(place) {
  const section = [...byId("student-code").children].find((x) => x.dataset.file === place[0]);
  lineAt(section?.querySelector("ol"), place)?.scrollIntoView({ block: "center" });
}

function placeText([file, line, cell]) {
  return cell ? `${file}, cell ${cell}, line ${line}` : [file, line].filter(Boolean).join(":");
}

function failureView(failure) {
  const { name, message, place } = failure;
  const link = place && button("link", () => showLine(place), placeText(place));
  return element(
    "div.failure",
    element("p.where", element("span", name), link),
    messageView(message),
    comparison(failure),
    failure.panels.map(panelView),
  );
}

function failuresOf(numbers) {
  const failures = [];
  for (let at = 0; at < numbers.length; at += 2) {
    failures.push({ ...failureAt(numbers[at]), place: data("failures")[numbers[at + 1]] });
  }
  return failures;
}

function suspectView([sentence, places]) {
  return element("p.suspect", button("link", () => showLine(places[0]), sentence));
}

function taskView(task, passed, share, [first, ...others], suspect) {
  const points = `${rounded(passed ? task.max_score : share)} / ${rounded(task.max_score)}`;
  const summary = element("summary", counted(others.length, "more failure"));
  return element(
    "section.task",
    element(
      "h3",
      element(passed ? "span.tick.pass" : "span.tick.fail", passed ? "✓" : "✗"),
      element("span.name", `${task.number}. ${task.title}`),
      element("span.points", points),
    ),
    first && failureView(first),
    suspect && suspectView(suspect),
    others.length > 0 && element("details", summary, others.map(failureView)),
  );
}

function fileView([name, source, cut], failures, suspects) {
  const view = element("section.file", element("h3", name));
  view.dataset.file = name;
  if (source === null) {
    view.append(element("p.quiet", "This file is not text."));
    return view;
  }
  const texts = data("sources")[source].replace(/\r?\n$/, "").split(/\r?\n/);
  const lines = element("ol", texts.map((text) => element(/^# ── cell \d+ ──$/.test(text) ? "li.cell" : "li", text)));
  for (const [sentence, places] of suspects) {
    for (const line of places.map((place) => place[0] === name && lineAt(lines, place))) {
      if (line) Object.assign(line, { className: "suspect", title: sentence });
    }
  }
  for (const { place, message } of failures) {
    const line = place?.[0] === name && lineAt(lines, place);
    if (line && !line.title) Object.assign(line, { className: "failing", title: message });
  }
  view.append(lines);
  if (cut) view.append(element("p.quiet", "Too long to show in full: the rest is in the download."));
  return view;
}

function goToStudent(x, from, options) {
  go({ ...inExercise(x.exercise), student: x.student, from }, options);
}

function walkedList(exercise) {
  if (place.from === "attention") return attention.shown.map((entry) => entry.submission).filter(Boolean);
  const filter = filterNamed(exercise, place.from);
  return filter ? exercise.submissions.filter(filter.test).sort(byRank) : table.shown;
}

function showHeading(x) {
  const told = [pointsOf(x), aliases(x), exercises.length > 1 && x.exercise.title, x.language, x.isolation === "none" && "no sandbox"];
  const facts = [...new Set([...told, x.origin !== x.student && x.origin])].filter(Boolean).join(" · ");
  byId("student-name").textContent = shownName(x);
  byId("student-facts").replaceChildren(...[x.status, ...marksOf(x)].flatMap((mark) => [badge(mark), " "]), facts);

  // The tasks' pane gives the reason for the status.
  const reasons = [...reasonsOf(x)].filter(([kind]) => kind !== x.status);
  const judged = x.judged !== null && x.judged !== x.score ? [`Judged: ${rounded(x.judged)}`] : [];
  const sentences = [...judged, ...x.adjustments].map((text) => element("p", text));
  const adjusted = sentences.length ? [element("div.why", element("span.badge.adjusted", "Adjusted"), element("div", sentences))] : [];
  byId("student-notes").replaceChildren(...reasonViews(reasons), ...adjusted);
}

function showWalk(x) {
  const list = walkedList(x.exercise);
  const at = list.indexOf(x);
  for (const [id, to] of [["previous", list[at - 1]], ["next", list[at + 1]]]) {
    // A disabled button would lose the keyboard's focus.
    byId(id).setAttribute("aria-disabled", !to);
    byId(id).onclick = () => to && goToStudent(to, place.from, { inPassing: true });
  }
  byId("position").textContent = at < 0 ? "" : `${(at + 1).toLocaleString("en")} of ${list.length.toLocaleString("en")}`;
}

// The reader may have come for one task, or for one failure of it. That is then what is in view.
function showWork(x, cameFor) {
  const { exercise, tasks, error, files, shares, suspects } = x;
  const byTask = tasks?.map((numbers) => failuresOf(numbers || [])) ?? [];
  const asked = exercise.tasks.findIndex((task, at) => task.number === cameFor?.task && byTask[at]?.length);
  const isAsked = ({ name, call }) => name === cameFor.failure?.name && call === cameFor.failure.call;
  byTask[asked]?.sort((a, b) => isAsked(b) - isAsked(a));
  const failures = error === null ? [...(byTask[asked] ?? []), ...byTask.flat()] : [failureAt(error)];
  const warnings = x.warnings.map((index) => ({ ...failureAt(index), name: "Warning" }));

  let views = [element("p.notice", x.reason)];
  if (tasks) views = exercise.tasks.map((task, n) => taskView(task, tasks[n] === 0, shares[n] ?? 0, byTask[n], suspects[n]));
  else if (failures.length) views = [element("h3", "It did not load"), failureView(failures[0])];
  const above = warnings.length ? [element("section.warnings", warnings.map(failureView))] : [];
  byId("student-tasks").replaceChildren(...above, ...views);
  byId("student-code").replaceChildren(...files.map((file) => fileView(file, [...failures, ...warnings], Object.values(suspects))));

  byId("student-code").scrollTop = 0;
  const first = [...failures, ...warnings].find((failure) => failure.place);
  if (first) showLine(first.place);
  // In a narrow window the panes scroll as one, and the failure matters more than its line.
  byId("student-tasks").scrollTop = byId("panes").scrollTop = 0;
  if (asked >= 0) views[asked].scrollIntoView({ block: "start" });
  else if (!warnings.length) views[byTask.findIndex((failed) => failed.length)]?.scrollIntoView({ block: "nearest" });
}

function showStudent(exercise) {
  const [dialog, x] = [byId("student"), exercise.byStudent.get(place.student)];
  if (!x) return dialog.close();
  showHeading(x);
  showWalk(x);
  if (!dialog.open) {
    dialog.showModal();
    document.getElementById("close").focus();
  }
  showWork(x, filterNamed(exercise, place.from || place.only));
}

const closeStudent = () => go({ student: "", from: "" });
byId("close").onclick = closeStudent;
// Escape closes the dialog by itself. The event comes late, when Forward may have opened it again.
byId("student").oncancel = closeStudent;
byId("student").onclose = () => !byId("student").open && chosenExercise().byStudent.has(place.student) && closeStudent();

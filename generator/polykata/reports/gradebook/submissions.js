// The class as page.py wrote it, and the filters that pick submissions out of it.

function submissionOf(exercise, row) {
  const [student, status, score, language, late, isolation, origin, reason, error, tasks, files, shares, ...rest] = row;
  const [name, id, login, unmatched, judged, adjustments, warnings, suspects] = rest;
  return {
    exercise, student, status, score, language, late, isolation, origin, reason, error, tasks, files, shares,
    name, id, login, unmatched, judged, adjustments, warnings, suspects,
  };
}

const shownName = (x) => x.name || x.student;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;
const byRank = (a, b) => a.rank - b.rank;
const passes = (submission, at) => submission.tasks?.[at] === 0;
const wasTried = (x) => x.status !== "fault";
const pointsOf = (x) => (x.score === null ? "not graded" : `${rounded(x.score)} / ${rounded(x.exercise.max_score)}`);

// What else the student goes by: the row's name in grades.csv, and the id.
function aliases(x) {
  const parts = x.student.split(/[_ ]/);
  return [x.student !== shownName(x) && x.student, !parts.includes(x.id) && x.id].filter(Boolean).join(" · ");
}

const marksOf = (x) =>
  [
    x.late && "late",
    x.adjustments.length > 0 && "adjusted",
    x.unmatched && "unmatched",
    x.warnings.length > 0 && "warning",
  ].filter(Boolean);

const exercises = data("exercises");
for (const exercise of exercises) {
  exercise.submissions = exercise.rows.map((row) => submissionOf(exercise, row));
  exercise.byStudent = new Map(exercise.submissions.map((x) => [x.student, x]));
  [...exercise.submissions].sort((a, b) => byName(shownName(a), shownName(b))).forEach((x, at) => (x.rank = at));
}

const membersOf = (exercise, mistake) => mistake.members.map((at) => exercise.submissions[at]).sort(byRank);

// The bars of the histogram: one for each task if all weigh the same and earn all or nothing.
// Full marks always have their own, which a bonus shares.
function scoreBins({ tasks, max_score, submissions }) {
  const scores = submissions.map((x) => x.score).filter((score) => score !== null);
  const isEven = tasks.length > 0 && tasks.length <= 12 && tasks.every((x) => x.max_score === tasks[0].max_score);
  const steps = isEven && !submissions.some((x) => Object.keys(x.shares).length) ? tasks.length : 10;
  const position = (score) => (max_score ? (score / max_score) * steps : 0);
  const binOf = (score) => Math.max(0, Math.min(steps, Math.floor(position(score) + 1e-6)));
  const exact = steps === tasks.length && scores.every((score) => Math.abs(position(score) - binOf(score)) < 1e-6);
  const hasBonus = scores.some((score) => score > max_score);
  return Array.from({ length: steps + 1 }, (_, at) => {
    const [from, to] = [at, at + 1].map((step) => rounded((step * max_score) / steps));
    const rest = at === steps ? (hasBonus ? " or more" : "") : exact ? "" : ` to under ${to}`;
    const test = (x) => x.score !== null && binOf(x.score) === at;
    return { label: `Score ${from}${rest}`, axis: rest ? `${from}+` : from, test };
  });
}

const STATUS_LABELS = new Map([["pass", "Passed every task"], ["error", "Did not load"], ["missing", "Missing"]]);

// A filter's name can stand in the URL. One that names nothing, as after a regrade, gives null.
function filterNamed(exercise, name) {
  const [, kind, value] = name.match(/^(\w*)-?(.*)$/s);
  if (STATUS_LABELS.has(kind)) return { label: STATUS_LABELS.get(kind), test: (x) => x.status === kind };
  if (kind === "unconfined") return { label: "No sandbox", test: (x) => x.isolation === "none" };
  if (kind === "score") return scoreBins(exercise)[Number(value)] ?? null;
  if (kind === "task") {
    const at = exercise.tasks.findIndex((x) => String(x.number) === value);
    const test = (x) => wasTried(x) && !passes(x, at);
    return at < 0 ? null : { label: `Did not pass task ${value}`, test, task: Number(value) };
  }
  const mistake = kind === "mistake" && exercise.mistakes.find((x) => x.id === value);
  if (!mistake) return null;
  const [members, failure] = [new Set(membersOf(exercise, mistake)), failureAt(mistake.shown)];
  const label = `Task ${mistake.task}: ${groupMessage(failure).slice(0, 60)}`;
  return { label, test: (x) => members.has(x), task: mistake.task, failure };
}

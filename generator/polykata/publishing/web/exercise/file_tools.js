// Download, Open, Reset and History. Whatever replaces the code first keeps it as an earlier version.

import { button, element } from "../elements.js";
import { icon } from "../icons.js";
import { historyDialog } from "./history.js";

const MOST_BYTES = 1024 * 1024;
const KEPT = "Your earlier code is under History.";
const CANNOT_KEEP =
  "This browser’s storage is full or blocked, so your present code would be gone once you close the page. " +
  "To keep it, cancel and use Download first.\n\nReplace it anyway?";

export function downloadAs(file, source) {
  const href = URL.createObjectURL(new Blob([source], { type: "text/x-python" }));
  element("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fileTools({ file, stub }, work, editor, python, notices) {
  const trouble = (text) => notices.tell(text, { isTrouble: true });

  function replace(source, reason, done) {
    const before = work.source;
    if (source !== before) {
      if (!work.keep(before, reason) && !confirm(CANNOT_KEEP)) return;
      editor.replace(source, { canUndo: true });
      work.save(source);
    }
    const wasKept = source !== before && work.earlier[0]?.source === before;
    notices.tell(wasKept ? `${done} ${KEPT}` : done);
  }

  const download = () => downloadAs(file, work.source);

  async function open(chosen) {
    if (chosen.size > MOST_BYTES) return trouble(`${chosen.name} is over the limit of 1 MB. Choose the file that holds your code.`);
    if (!python.isReady) notices.tell(`${chosen.name} will open when Python has loaded.`);
    try {
      const source = (await python.loaded()) ? await python.ask((judge) => judge.read(chosen)) : null;
      if (source === null) trouble(`${chosen.name} was not opened. Choose it again.`);
      else replace(source, `Before opening ${chosen.name}`, `Opened ${chosen.name}.`);
    } catch (error) {
      trouble(error.message);
    }
  }

  const picker = element("input", { type: "file", accept: ".py,.txt,text/*", hidden: "" });
  picker.onchange = () => {
    const [chosen] = picker.files;
    picker.value = "";
    if (chosen) open(chosen);
  };
  const earlier = historyDialog(work, (source) => replace(source, "Before bringing back a version", "That version is back."));
  const tool = (name, text, title, onclick) => button("bare", onclick, { title }, icon(name), text);
  const view = element(
    "div.tools",
    tool("download", "Download", `Save your code as ${file}`, download),
    tool("open", "Open", "Open a file from your computer", () => picker.click()),
    tool("reset", "Reset", "Go back to the starting code. Yours is kept.", () => replace(stub, "Before Reset", "The starting code is back.")),
    tool("history", "History", "Bring back an earlier version", earlier.show),
    picker,
  );
  return { view, download, dialog: earlier.view };
}

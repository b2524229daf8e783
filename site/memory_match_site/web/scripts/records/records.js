// The records dialog: choosing a board, and export, import and clearing.

import { boardName } from "../cards/names.js";
import { askWithRecords, explain, view } from "../engine/ask.js";
import { pageData } from "../platform/page-data.js";
import { ensureStored } from "../platform/storage.js";
import { closeDialog, complain, confirmFirst, openDialog, tell } from "../ui/dialogs.js";
import { find, html, table } from "../ui/dom.js";
import { download, onFiles, sizeProblem } from "../ui/files.js";
import { say } from "../ui/messages.js";
import { boardRecords } from "./board.js";

/** @typedef {import("./board.js").Standing} Standing */
/** @typedef {{level: string, won: number, tied: number, lost: number}} Rivalry */

const choice = find("#records-board", HTMLSelectElement);
/** @type {Standing[]} */
let boards = [];

export function setUpRecords() {
  const picker = find("#records-file", HTMLInputElement);
  find("#open-records").addEventListener("click", () => {
    closeDialog("menu");
    paint();
    openDialog("records");
  });
  choice.addEventListener("change", paintBoard);
  find("#export-records").addEventListener("click", () => {
    download(say("records-file"), askWithRecords("export_records").answer);
  });
  find("#import-records").addEventListener("click", () => picker.click());
  onFiles(picker, ([file]) => importFile(file));
  find("#clear-records").addEventListener("click", async () => {
    if (!(await confirmFirst(say("records-confirm-clear"), say("records-clear")))) return;
    askWithRecords("clear_records");
    paint();
    tell("records", say("records-cleared"));
  });
}

/** @param {File} file */
async function importFile(file) {
  const tooLarge = sizeProblem(file, pageData.limits.recordsMegabytes);
  if (tooLarge) return complain("records", tooLarge);
  const { answer, refusal } = askWithRecords("import_records", { text: await file.text() });
  if (refusal) return complain("records", explain(refusal));
  paint();
  if (!ensureStored("records:")) return complain("records", say("storage-not-saving"));
  const { added, repeated } = answer;
  tell("records", say("records-imported", { added, repeated }));
}

function paint() {
  const { answer } = askWithRecords("all_standings");
  boards = answer.boards;
  find("#no-records").hidden = boards.length > 0;
  find("#records-choice").hidden = !boards.length;
  choice.replaceChildren(
    ...boards.map(({ title, deck, pairs }) => {
      const name = [title ?? say("records-missing-deck"), boardName(pairs)].filter(Boolean);
      return html(
        "option",
        { selected: deck === view.deck && pairs === view.pairs },
        name.join(" · "),
      );
    }),
  );
  paintBoard();
  paintOpponents(answer.opponents);
}

function paintBoard() {
  const standing = boards[choice.selectedIndex];
  find("#board-records").hidden = !standing;
  find("#board-records").replaceChildren(...(standing ? boardRecords(standing) : []));
}

/** @param {Rivalry[]} rivalries */
function paintOpponents(rivalries) {
  const section = find("#opponent-records");
  section.hidden = !rivalries.some(({ won, tied, lost }) => won + tied + lost);
  const headings = [
    say("records-level"),
    say("records-won"),
    say("records-tied"),
    say("records-lost"),
  ];
  const rows = rivalries.map(({ level, won, tied, lost }) => [
    say(`level-${level}`),
    String(won),
    String(tied),
    String(lost),
  ]);
  section.replaceChildren(html("h3", {}, say("records-opponents")), table(headings, rows));
}

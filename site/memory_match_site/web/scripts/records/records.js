// The records dialog: choosing a board, and export, import and clearing.

import { boardName } from "../cards/names.js";
import { ask, view } from "../engine/ask.js";
import { ensureStored } from "../platform/storage.js";
import { closeDialog, complain, confirmFirst, openDialog, tell } from "../ui/dialogs.js";
import { find, html, table } from "../ui/dom.js";
import { download, onFiles } from "../ui/files.js";
import { say } from "../ui/messages.js";
import { boardRecords } from "./board.js";

/** @import { BoardStatistics, OpponentStatistics } from "../engine/protocol.js" */

const choice = find("#records-board", HTMLSelectElement);
/** @type {BoardStatistics[]} */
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
    const file = ask("export_records");
    if (file) download(say("records-file"), file.answer);
  });
  find("#import-records").addEventListener("click", () => picker.click());
  onFiles(picker, ([file]) => importFile(file));
  find("#clear-records").addEventListener("click", async () => {
    if (!(await confirmFirst(say("records-confirm-clear"), say("records-clear")))) return;
    ask("clear_records");
    paint();
    tell("records", say("records-cleared"));
  });
}

/** @param {File} file */
async function importFile(file) {
  if (!ask("check_records_file", { name: file.name, size: file.size })) return;
  const answer = ask("import_records", { text: await file.text() })?.answer;
  if (!answer) return;
  paint();
  if (!ensureStored("records:")) return complain("records", say("storage-not-saving"));
  const { added, repeated } = answer;
  tell("records", say("records-imported", { added, repeated }));
}

function paint() {
  const answer = ask("statistics")?.answer;
  if (!answer) return;
  boards = answer.boards;
  find("#no-records").hidden = boards.length > 0;
  find("#records-choice").hidden = !boards.length;
  choice.replaceChildren(
    ...boards.map(({ title, deck, pairs }) => {
      const name = [title ?? say("records-missing-deck"), boardName(pairs)].filter(Boolean);
      return html(
        "option",
        { selected: deck === view.deck.id && pairs === view.pairs },
        name.join(" · "),
      );
    }),
  );
  paintBoard();
  paintOpponents(answer.opponents);
}

function paintBoard() {
  const board = boards[choice.selectedIndex];
  find("#board-records").hidden = !board;
  find("#board-records").replaceChildren(...(board ? boardRecords(board) : []));
}

/** @param {OpponentStatistics[]} opponents */
function paintOpponents(opponents) {
  const section = find("#opponent-records");
  section.hidden = !opponents.some(({ won, tied, lost }) => won + tied + lost);
  const headings = [
    say("records-level"),
    say("records-won"),
    say("records-tied"),
    say("records-lost"),
  ];
  const rows = opponents.map(({ level, won, tied, lost }) => [
    say(`level-${level}`),
    String(won),
    String(tied),
    String(lost),
  ]);
  section.replaceChildren(html("h3", {}, say("records-opponents")), table(headings, rows));
}

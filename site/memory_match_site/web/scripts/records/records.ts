// The records dialog: choosing a board, and export, import and clearing.

import { askAndStore, askLater, onChangeElsewhere, view } from "../engine/ask.ts";
import type { BoardStatistics, OpponentStatistics } from "../generated/protocol.ts";
import { boardName } from "../labels/names.ts";
import { offers } from "../platform/offering.ts";
import { closeDialog, complain, confirmFirst, isOpen, openDialog, tell } from "../ui/dialogs.ts";
import { byId, html, table } from "../ui/dom.ts";
import { download, onFiles } from "../ui/files.ts";
import { dotted, say } from "../ui/messages.ts";
import { boardRecords } from "./board.ts";

const choice = byId("records-board");
let boards: BoardStatistics[] = [];

/** @param onChange Told when the records have changed, here or in another tab. */
export function setUpRecords(onChange: () => void) {
  const picker = byId("records-file");
  const changed = async () => {
    onChange();
    if (isOpen("records")) await paint();
  };
  byId("open-records").addEventListener("click", async () => {
    await paint();
    closeDialog("menu");
    openDialog("records");
  });
  choice.addEventListener("change", paintBoard);
  byId("export-records").addEventListener("click", async () => {
    const file = await askLater("export_records");
    if (file) download(say("records-file"), new Blob([file.answer], { type: "application/json" }));
  });
  byId("import-records").addEventListener("click", () => picker.click());
  onFiles(picker, async ([file]) => {
    if (!(await askLater("check_records_file", { name: file.name, size: file.size }))) return;
    const imported = await askAndStore("import_records", { text: await file.text() });
    if (!imported) return;
    await changed();
    const { added, repeated } = imported.answer;
    if (imported.stored) tell("records", say("records-imported", { added, repeated }));
    else complain("records", say("records-not-stored"));
  });
  byId("clear-records").addEventListener("click", async () => {
    const question = offers("daily")
      ? say("records-confirm-clear")
      : say("records-confirm-clear-no-daily");
    if (!(await confirmFirst(question, say("records-clear")))) return;
    if (!(await askAndStore("clear_records"))) return;
    await changed();
    tell("records", say("records-cleared"));
  });
  onChangeElsewhere(["records"], changed);
}

async function paint() {
  const answer = (await askLater("statistics"))?.answer;
  if (!answer) return;
  boards = answer.boards;
  byId("no-records").hidden = boards.length > 0;
  byId("records-choice").hidden = !boards.length;
  choice.replaceChildren(
    ...boards.map(({ title, deck, pairs }) => {
      const name = [title ?? say("records-missing-deck"), boardName(pairs)].filter(Boolean);
      return html(
        "option",
        { selected: deck === view.deck.id && pairs === view.pairs },
        dotted(name),
      );
    }),
  );
  paintBoard();
  paintOpponents(answer.opponents);
}

function paintBoard() {
  const board = boards[choice.selectedIndex];
  byId("board-records").hidden = !board;
  byId("board-records").replaceChildren(...(board ? boardRecords(board) : []));
}

function paintOpponents(opponents: OpponentStatistics[]) {
  const section = byId("opponent-records");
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

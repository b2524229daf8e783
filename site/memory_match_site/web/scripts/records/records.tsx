// The records dialog: choosing a board, and export, import and clearing.

import { useLayoutEffect, useState } from "preact/hooks";
import { askAndStore, askLater, game, onChange, view } from "../engine/ask.ts";
import type { BoardStatistics, OpponentStatistics, Statistics } from "../generated/protocol.ts";
import { boardName } from "../labels/names.ts";
import { offers } from "../platform/offering.ts";
import { pageData } from "../platform/page-data.ts";
import { Button, FileButton } from "../ui/components/button.tsx";
import { confirmFirst } from "../ui/components/confirm.tsx";
import { Dialog, Section, showDialog } from "../ui/components/dialog.tsx";
import { Choice } from "../ui/components/field.tsx";
import { Table } from "../ui/components/table.tsx";
import { showProblem, showStatus } from "../ui/dialogs.ts";
import { download } from "../ui/files.ts";
import { hasOwnStorage } from "../ui/home-screen.ts";
import { dotted, say } from "../ui/messages.ts";
import { BoardRecords } from "./board.tsx";

export async function openRecords() {
  const statistics = (await askLater("statistics"))?.answer;
  if (!statistics) return;
  showDialog(<Records first={statistics} />);
}

function Records({ first }: { first: Statistics }) {
  const [{ boards, opponents }, setStatistics] = useState(first);
  const [chosen, choose] = useState(keyOf({ deck: view.deck.id, pairs: game?.pairs ?? 0 }));
  useLayoutEffect(() => {
    const refresh = async () => {
      const reply = await askLater("statistics");
      if (reply) setStatistics(reply.answer);
    };
    return onChange(["records"], refresh);
  }, []);
  const board = boards.find((each) => keyOf(each) === chosen) ?? boards.at(0);
  const options = boards.map((each) => ({ value: keyOf(each), text: nameOf(each) }));
  const hasSeeThrough = pageData.modes.some(({ shows_seen }) => shows_seen);
  return (
    <Dialog id="records" title={say("records-title")} wide>
      {board ? (
        <>
          <Choice
            label={say("records-board")}
            options={options}
            value={keyOf(board)}
            onChoose={choose}
          />
          <BoardRecords statistics={board} />
        </>
      ) : (
        <p>{say("records-empty")}</p>
      )}
      <Opponents opponents={opponents} />
      <p class="quiet">{say(hasSeeThrough ? "records-about" : "records-about-fewer")}</p>
      {hasOwnStorage && <p class="quiet">{say("records-home-screen")}</p>}
      <div class="buttons">
        <Button onClick={exportRecords}>{say("records-export")}</Button>
        <FileButton accept=".json,application/json" onFile={importRecords}>
          {say("records-import")}
        </FileButton>
        <Button look="danger" onClick={clearRecords}>
          {say("records-clear")}
        </Button>
      </div>
    </Dialog>
  );
}

function Opponents({ opponents }: { opponents: OpponentStatistics[] }) {
  if (!opponents.some(({ won, tied, lost }) => won + tied + lost)) return null;
  const headings = [
    say("records-level"),
    say("records-won"),
    say("records-tied"),
    say("records-lost"),
  ];
  const rows = opponents.map(({ level, won, tied, lost }) => [
    say(`level-${level}`),
    ...[won, tied, lost].map(String),
  ]);
  return (
    <Section title={say("records-opponents")}>
      <Table headings={headings} rows={rows} />
    </Section>
  );
}

function keyOf({ deck, pairs }: { deck: string; pairs: number }) {
  return `${deck} ${pairs}`;
}

function nameOf({ title, pairs, on_device }: BoardStatistics) {
  return dotted([title, boardName(pairs), !on_device && say("records-missing-deck")]);
}

async function exportRecords() {
  const file = await askLater("export_records");
  if (file) download(say("records-file"), new Blob([file.answer], { type: "application/json" }));
}

async function importRecords(file: File) {
  if (!(await askLater("check_records_file", { name: file.name, size: file.size }))) return;
  const imported = await askAndStore("import_records", { text: await file.text() });
  if (!imported) return;
  const { added, repeated } = imported.answer;
  if (imported.stored) showStatus({ message: say("records-imported", { added, repeated }) });
  else showProblem(say("records-not-stored"));
}

async function clearRecords() {
  const question = say(
    offers("daily") ? "records-confirm-clear" : "records-confirm-clear-no-daily",
  );
  if (!(await confirmFirst(question, say("records-clear")))) return;
  if (await askAndStore("clear_records")) showStatus({ message: say("records-cleared") });
}

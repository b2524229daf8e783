// Who has handed a task in, and who is still to come.

import type { ClassGrid, GridRow, TaskSummary } from "../generated/protocol.ts";
import { say } from "../ui/messages.ts";
import { pupilName, sortedRows } from "./labels.ts";

type Props = { grid: ClassGrid; task: TaskSummary; onlyToCome?: boolean };

export function Roll({ grid, task, onlyToCome }: Props) {
  const column = grid.tasks.findIndex(({ id }) => id === task.id);
  const rows = sortedRows(grid);
  const done = rows.filter(({ cells }) => cells[column]);
  const toCome = rows.filter(({ cells }) => !cells[column]);
  return (
    <>
      <Names title={say("class-to-come", { number: toCome.length })} rows={toCome} />
      {!onlyToCome && <Names title={say("class-in", { number: done.length })} rows={done} done />}
    </>
  );
}

function Names({ title, rows, done }: { title: string; rows: GridRow[]; done?: boolean }) {
  if (rows.length === 0) return null;
  return (
    <div class={done ? "class-roll done" : "class-roll"}>
      <p>{title}</p>
      <ul aria-label={title}>
        {rows.map((row) => (
          <li key={row.pupil} dir="auto">
            {pupilName(row)}
          </li>
        ))}
      </ul>
    </div>
  );
}

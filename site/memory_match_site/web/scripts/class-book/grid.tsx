// The table of pupils by tasks. It may have over a thousand cells, so each is a few plain elements.

import { useEffect, useState } from "preact/hooks";
import type { ClassGrid, GridCell, GridRow, TaskSummary } from "../generated/protocol.ts";
import { scoreText, starsText, turnsText } from "../labels/scores.ts";
import { Icon } from "../ui/components/button.tsx";
import { say } from "../ui/messages.ts";
import { pupilName, sortedRows, taskDay, taskKind, taskTitle } from "./labels.ts";

/** No task's column is narrower than this, and no row is lower. */
const COLUMN_PIXELS = 110;
const ROW_PIXELS = 44;

type Props = {
  grid: ClassGrid;
  onPupil: (row: GridRow) => unknown;
  onTask: (task: TaskSummary) => unknown;
};

export function Grid({ grid, onPupil, onTask }: Props) {
  // A year's tasks take a while to lay out, so what is beyond the screen follows the first paint.
  const [whole, setWhole] = useState(false);
  useEffect(() => setWhole(true), []);
  const columns = whole ? Infinity : Math.ceil(innerWidth / COLUMN_PIXELS);
  const lines = whole ? Infinity : Math.ceil(innerHeight / ROW_PIXELS);
  const rows = sortedRows(grid);
  const notYet = say("class-not-yet");
  return (
    <>
      <div class="class-grid">
        <table aria-labelledby="class-book-title">
          <thead>
            <tr>
              <th scope="col">{say("class-name")}</th>
              {grid.tasks.slice(0, columns).map((task, column) => (
                <th key={task.id} scope="col" class={task.check ? undefined : "game"}>
                  <button type="button" onClick={() => onTask(task)}>
                    <b dir="auto">{taskTitle(task)}</b> <span>{taskKind(task)}</span>{" "}
                    <span>{taskDay(task)}</span>{" "}
                    <small>
                      {say("class-handed-in", {
                        part: rows.filter(({ cells }) => cells[column]).length,
                        whole: rows.length,
                      })}
                    </small>
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, lines).map((row) => (
              // The whole row takes a click, including the one that a key makes on its button.
              <tr key={row.pupil} onClick={() => onPupil(row)}>
                <th scope="row">
                  <button type="button">
                    <bdi>{pupilName(row)}</bdi>
                  </button>
                </th>
                {row.cells
                  .slice(0, columns)
                  .map((cell) => (cell ? drawCell(cell) : <td class="none">{notYet}</td>))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Key cells={rows.flatMap(({ cells }) => cells).filter((cell) => cell !== null)} />
    </>
  );
}

function drawCell({ score, tries, replay, copied }: GridCell) {
  const signs = (tries > 1 || replay || copied) && (
    <span class="signs">
      {tries > 1 && (
        <Sign kind="tries" label={say("class-tries", { count: tries })} tries={tries} />
      )}
      {replay && <Sign kind="replay" label={say("class-replay")} />}
      {copied && <Sign kind="copied" label={say("class-copied")} />}
    </span>
  );
  if (score.check)
    return (
      <td class="check" style={`--known:${score.known / score.pairs}`}>
        {scoreText(score)}
        {signs}
      </td>
    );
  return (
    <td class="game">
      <b role="img" aria-label={say("ending-stars", { count: score.stars })}>
        {starsText(score.stars)}
      </b>
      {signs} <small>{turnsText(score)}</small>
    </td>
  );
}

type SignProps = { kind: "tries" | "replay" | "copied"; label?: string; tries?: number };

/** With no label it is only decoration, beside words that say the same. */
export function Sign({ kind, label, tries = 2 }: SignProps) {
  return (
    <span class={`sign ${kind}`} role="img" aria-label={label} aria-hidden={!label} title={label}>
      {kind === "tries" ? `×${tries}` : <Icon name={kind === "replay" ? "mode-recall" : "cards"} />}
    </span>
  );
}

/** Explains only what is in the table. */
function Key({ cells }: { cells: GridCell[] }) {
  return (
    <ul class="class-key quiet">
      {cells.some(({ tries }) => tries > 1) && (
        <li>
          <Sign kind="tries" /> {say("class-key-tries")}
        </li>
      )}
      {cells.some(({ replay }) => replay) && (
        <li>
          <Sign kind="replay" /> {say("class-replay")}
        </li>
      )}
      {cells.some(({ copied }) => copied) && (
        <li>
          <Sign kind="copied" /> {say("class-copied")}
        </li>
      )}
      {cells.some(({ score }) => !score.check) && <li>{say("class-key-game")}</li>}
    </ul>
  );
}

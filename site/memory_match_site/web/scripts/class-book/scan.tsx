// Takes in one pupil's result after another, as each shows their code to the camera.

import { useLayoutEffect, useState } from "preact/hooks";
import { askAndStore, askLater } from "../engine/ask.ts";
import type { HandedIn } from "../generated/protocol.ts";
import { scoreText, spokenScore } from "../labels/scores.ts";
import { Button } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { dotted, say } from "../ui/messages.ts";
import { Camera } from "./camera.tsx";
import { Footer } from "./changes.tsx";
import { type Book, useGrid } from "./context.ts";
import { className, pupilName, taskDay, taskTitle } from "./labels.ts";
import { openPaste } from "./paste.tsx";
import { Roll } from "./roll.tsx";

export function openScan(book: Book) {
  showDialog(<Scan {...book} />);
}

function Scan(book: Book) {
  const { changes, tools } = book;
  const school_class = book.grid.school_class.id;
  const grid = useGrid(book);
  /** What came of the latest code: a result, or the reason why it was refused. */
  const [latest, setLatest] = useState<HandedIn | string>();
  const [taskId, setTaskId] = useState("");
  const [pasting, setPasting] = useState(false);
  useLayoutEffect(() => void (pasting && openPaste(book)), [pasting]);

  async function take(text: string) {
    const code = (await askLater("scanned_result", { text }, setLatest))?.answer;
    const reply = code && (await askAndStore("hand_in", { school_class, code }, setLatest));
    if (!reply) return;
    const { answer, stored } = reply;
    setLatest(answer);
    setTaskId(answer.task.id);
    if (answer.repeated) return;
    changes.note(say("class-scanned", { name: pupilName(answer) }), answer.undo, stored);
    tools.chime();
  }

  const task = grid.tasks.find(({ id }) => id === taskId) ?? grid.tasks.at(0);
  const paste = (
    <Button look="primary" onClick={() => setPasting(true)}>
      {say("class-paste")}
    </Button>
  );
  return (
    <Dialog
      id="class-scan"
      title={say("class-scan-title")}
      closed={pasting}
      footer={<Footer changes={changes} onUndo={() => setLatest(undefined)} />}
    >
      <Camera onCode={(text) => changes.during(() => take(text))} instead={paste} />
      <div class="class-latest" aria-live="polite" aria-atomic="true">
        {latest === undefined && (
          <p class="waiting">
            {say("class-scan-how")} <small>{say("class-scan-private")}</small>
          </p>
        )}
        {typeof latest === "string" && <p class="refused">{latest}</p>}
        {typeof latest === "object" && (
          <Confirmation key={latest.pupil} result={latest} openClass={school_class} />
        )}
      </div>
      {task && (
        <section>
          <h3>{dotted([taskTitle(task), taskDay(task)])}</h3>
          <Roll grid={grid} task={task} />
        </section>
      )}
    </Dialog>
  );
}

function Confirmation({ result, openClass }: { result: HandedIn; openClass: string }) {
  const { mark, score, repeated, school_class } = result;
  const elsewhere = school_class.id !== openClass;
  return (
    <p class={repeated ? "repeated" : "taken"}>
      <span class="emoji">{mark}</span> <b dir="auto">{pupilName(result)}</b>{" "}
      <strong role="img" aria-label={spokenScore(score)}>
        {scoreText(score)}
      </strong>{" "}
      <small>
        {dotted([
          repeated ? say("class-taken-before") : `✓ ${say("class-taken")}`,
          elsewhere && say("class-taken-elsewhere", { name: className(school_class) }),
        ])}
      </small>
    </p>
  );
}

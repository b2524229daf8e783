// The words that a class does not know, from one task or from all, and what to do about them.

import { useState } from "preact/hooks";
import { askAndStore, askLater } from "../engine/ask.ts";
import type { ClassGrid, DeckWords, TaskSummary, WordStanding } from "../generated/protocol.ts";
import { offers } from "../platform/offering.ts";
import { Button, Icon } from "../ui/components/button.tsx";
import { Dialog, Section, showDialog } from "../ui/components/dialog.tsx";
import { Choice } from "../ui/components/field.tsx";
import { dotted, isolated, listed, say } from "../ui/messages.ts";
import { openModals } from "../ui/modals.ts";
import { Footer, useAnswer } from "./changes.tsx";
import { type Book, useGrid } from "./context.ts";
import { sortedNames, taskDay, taskKind, taskTitle } from "./labels.ts";
import { Roll } from "./roll.tsx";
import { WordList } from "./word-list.tsx";

export async function openWords(book: Book, task?: TaskSummary) {
  const first = await loadWords(book, task);
  if (first) showDialog(<Words book={book} task={task} first={first} />);
}

async function loadWords({ grid }: Book, task?: TaskSummary) {
  const school_class = grid.school_class.id;
  return (await askLater("class_words", { school_class, task: task?.id ?? "" }))?.answer;
}

function Words({ book, task, first }: { book: Book; task?: TaskSummary; first: DeckWords[] }) {
  const grid = useGrid(book);
  const decks = useAnswer(book.changes, first, () => loadWords(book, task));
  const [chosen, setChosen] = useState("");
  const shown = decks.find(({ deck }) => deck === chosen) ?? decks.at(0);
  const footer = (
    <Footer changes={book.changes}>
      {shown && shown.to_practise.length > 0 && <Practise book={book} words={shown} />}
    </Footer>
  );
  return (
    <Dialog
      id="class-words"
      title={task ? isolated(taskTitle(task)) : say("class-words-title")}
      wide
      closed={task && !grid.tasks.some(({ id }) => id === task.id)}
      footer={footer}
    >
      {task && <AboutTask book={book} grid={grid} task={task} />}
      {decks.length > 1 && (
        <Choice
          label={say("class-deck")}
          options={decks.map((each) => ({ value: each.deck, text: taskTitle(each) }))}
          value={shown?.deck}
          onChoose={setChosen}
        />
      )}
      {shown ? (
        <Section title={say("class-words-order")}>
          {shown.words.every(({ known, asked }) => known === asked) && (
            <p>{say("class-words-all-known")}</p>
          )}
          <WordList key={shown.deck} words={shown.words} note={(word) => <Note {...word} />} />
        </Section>
      ) : (
        <p>{task?.check === false ? say("class-key-game") : say("class-words-none")}</p>
      )}
    </Dialog>
  );
}

function AboutTask({ book, grid, task }: { book: Book; grid: ClassGrid; task: TaskSummary }) {
  const remove = () =>
    book.changes.make(
      say("class-deleted", { name: taskTitle(task) }),
      askAndStore("delete_task", { task: task.id }),
    );
  return (
    <section>
      <div class="class-bar">
        <p>{dotted([taskKind(task), say("common-pairs", { count: task.pairs }), taskDay(task)])}</p>
        {task.set_here && offers("hand_out") && (
          <Button look="plain" onClick={() => book.tools.openTask(task.id)}>
            <Icon name="hand-out" />
            {say("class-task-show")}
          </Button>
        )}
        <Button look="plain" onClick={remove}>
          <Icon name="delete" />
          {say("class-task-delete")}
        </Button>
      </div>
      <Roll grid={grid} task={task} onlyToCome={task.check} />
    </section>
  );
}

function Note({ known, asked, not_known_by }: WordStanding) {
  return (
    <p class="class-standing">
      <b style={`--known:${known / asked}`}>
        {say("class-know-it", { count: known, whole: asked })}
      </b>{" "}
      {known < asked && (
        <span>{say("class-not-known-names", { names: listed(sortedNames(not_known_by)) })}</span>
      )}
    </p>
  );
}

function Practise({ book, words: { deck, to_practise: words } }: { book: Book; words: DeckWords }) {
  const schoolClass = book.grid.school_class.id;
  async function project() {
    if (!(await askLater("play_words", { deck, words }))) return;
    for (const dialog of openModals().reverse()) dialog.close();
  }
  return (
    <>
      <p class="class-practise quiet">{say("class-practise", { count: words.length })}</p>
      {offers("hand_out") && (
        <Button look="primary" onClick={() => book.tools.openHandOut(deck, { words, schoolClass })}>
          {say("class-set-next")}
        </Button>
      )}
      <Button onClick={project}>{say("class-project")}</Button>
    </>
  );
}

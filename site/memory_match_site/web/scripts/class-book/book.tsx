// The class book: one class's pupils by its tasks, and the way to everything else.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askAndStore, view } from "../engine/ask.ts";
import { loadFeature } from "../engine/features.ts";
import { offers, offersBackup } from "../platform/offering.ts";
import { type Action, More } from "../ui/components/actions.tsx";
import { Button, Icon, RoundButton } from "../ui/components/button.tsx";
import { confirmFirst } from "../ui/components/confirm.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Choice } from "../ui/components/field.tsx";
import { say } from "../ui/messages.ts";
import { openModals } from "../ui/modals.ts";
import { Changes, Footer } from "./changes.tsx";
import { type Book, loadGrid, type Tools } from "./context.ts";
import { saveGrid, saveWords } from "./csv.ts";
import { Grid } from "./grid.tsx";
import { className } from "./labels.ts";
import { askName, askRegister } from "./naming.tsx";
import { openPaste } from "./paste.tsx";
import { openPupil } from "./pupil.tsx";
import { openWords } from "./words.tsx";

export async function openClassBook(schoolClass: string, tools: Tools) {
  // Hand out leads here, and may itself have been opened from here.
  const dialogs = openModals();
  const place = dialogs.findIndex(({ id }) => id === "class-book");
  if (place >= 0) {
    for (const above of dialogs.slice(place + 1).reverse()) above.close();
    return;
  }
  const grid = await loadGrid(schoolClass);
  if (grid) showDialog(<ClassBook tools={tools} changes={new Changes()} grid={grid} />);
}

function ClassBook({ tools, changes, grid: first }: Book) {
  const [grid, setGrid] = useState(first);
  // This outlasts the class itself, so that Undo brings a deleted class back into view.
  const chosen = useRef(first.school_class.id);
  async function show(id = chosen.current) {
    chosen.current = id;
    const latest = await loadGrid(id);
    if (latest && chosen.current === id) setGrid(latest);
  }
  useLayoutEffect(() => changes.follow(), []);
  useLayoutEffect(() => changes.subscribe(show), []);

  const book = { tools, changes, grid };
  const footer = (
    <Footer changes={changes}>
      <Button
        look="primary"
        onClick={async () => (await loadFeature(import("./scan.tsx")))?.openScan(book)}
      >
        <Icon name="hand-out" />
        {say("class-scan")}
      </Button>
      <Button onClick={() => openPaste(book)}>{say("class-paste")}</Button>
    </Footer>
  );
  return (
    <Dialog id="class-book" title={say("class-menu")} footer={footer}>
      <div class="class-bar">
        {grid.classes.length > 1 ? (
          <Choice
            label={say("hand-out-class")}
            options={grid.classes.map((each) => ({ value: each.id, text: className(each) }))}
            value={grid.school_class.id}
            onChoose={show}
          />
        ) : (
          <h3>
            <bdi>{className(grid.school_class)}</bdi>
          </h3>
        )}
        {grid.tasks.length > 0 && (
          <Button look="plain" onClick={() => openWords(book)}>
            <Icon name="mode-learn" />
            {say("class-words")}
          </Button>
        )}
        <RoundButton
          icon="dots"
          label={say("ending-more")}
          onClick={() => showDialog(<More actions={classActions(book, show)} />)}
        />
      </div>
      {(grid.tasks.length === 0 || grid.rows.length === 0) && <FirstSteps {...book} />}
      {grid.tasks.length + grid.rows.length > 0 && (
        <Grid
          grid={grid}
          onPupil={(row) => openPupil(book, row)}
          onTask={(task) => openWords(book, task)}
        />
      )}
      {offersBackup() && (
        <p class="quiet class-backup">
          {say("backup-class-book")}
          <Button look="plain" onClick={tools.openBackup}>
            {say("backup-title")}
          </Button>
        </p>
      )}
    </Dialog>
  );
}

function FirstSteps(book: Book) {
  return (
    <section class="class-first-steps">
      <h3>{say("class-empty")}</h3>
      <ol>
        <li>{say("class-step-set")}</li>
        <li>{say("class-step-do")}</li>
        <li>{say("class-step-scan")}</li>
      </ol>
      <div class="buttons">
        {offers("hand_out") && book.grid.tasks.length === 0 && (
          <Button onClick={() => setTask(book)}>{say("class-set-task")}</Button>
        )}
        <Button look="plain" onClick={() => addPupils(book)}>
          {say("class-add-pupils")}
        </Button>
      </div>
    </section>
  );
}

function setTask({ tools, grid }: Book) {
  tools.openHandOut(view.deck.id, { schoolClass: grid.school_class.id });
}

function addPupils({ changes, grid }: Book) {
  const school_class = grid.school_class.id;
  askRegister((names) =>
    changes.make(say("class-pupils-added"), askAndStore("add_pupils", { school_class, names })),
  );
}

function classActions(book: Book, show: (id: string) => unknown) {
  const { changes, grid } = book;
  const [school_class, name] = [grid.school_class.id, className(grid.school_class)];

  const add = () =>
    askName(say("class-add"), "", async (name) => {
      const added = await changes.make(say("class-added"), askAndStore("add_class", { name }));
      if (added) show(added.id);
      return added;
    });
  const rename = () =>
    askName(say("class-rename"), grid.school_class.name, (name) =>
      changes.make(say("class-renamed"), askAndStore("rename_class", { school_class, name })),
    );
  const remove = async () => {
    if (!(await confirmFirst(say("class-delete-question", { name }), say("class-delete")))) return;
    show(school_class);
    changes.make(say("class-deleted", { name }), askAndStore("delete_class", { school_class }));
  };

  const actions: (Action | false)[] = [
    offers("hand_out") && {
      id: "set",
      icon: "hand-out",
      label: say("class-set-task"),
      run: () => setTask(book),
    },
    { id: "pupils", icon: "mode-two", label: say("class-add-pupils"), run: () => addPupils(book) },
    grid.rows.length > 0 && {
      id: "save",
      icon: "install",
      label: say("class-save"),
      run: () => saveGrid(grid),
    },
    grid.tasks.some(({ check }) => check) && {
      id: "save-words",
      icon: "install",
      label: say("class-save-words"),
      run: () => saveWords(school_class),
    },
    { id: "add", icon: "more", label: say("class-add"), run: add },
    { id: "rename", icon: "edit", label: say("class-rename"), run: rename },
    { id: "delete", icon: "delete", label: say("class-delete"), run: remove },
  ];
  return actions.filter((action) => action !== false);
}

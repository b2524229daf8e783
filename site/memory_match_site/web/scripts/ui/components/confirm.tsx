// Asks a question before something is done.

import { say } from "../messages.ts";
import { Button } from "./button.tsx";
import { showDialog, useModal } from "./dialog.tsx";

type Answer<T> = { value: T; label: string; look?: "primary" | "danger" };

/** Asks for confirmation. `yes` is the label of the button that goes ahead. */
export async function confirmFirst(question: string, yes: string, { harmless = false } = {}) {
  const look = harmless ? "primary" : "danger";
  return Boolean(await chooseFirst(question, [{ value: "yes", label: yes, look }]));
}

/** Asks a question with these answers and Cancel, which resolves to undefined. */
export async function chooseFirst<T extends string>(question: string, answers: Answer<T>[]) {
  let chosen: T | undefined;
  await showDialog(
    <Question question={question} answers={answers} onChoose={(value) => (chosen = value)} />,
  );
  return chosen;
}

type Props<T> = { question: string; answers: Answer<T>[]; onChoose: (value: T) => void };

function Question<T extends string>({ question, answers, onChoose }: Props<T>) {
  const dialog = useModal();
  const close = () => dialog.current?.close();
  const choose = (value: T) => {
    onChoose(value);
    close();
  };
  return (
    <dialog ref={dialog} id="confirm" role="alertdialog" aria-labelledby="confirm-question">
      <div class="dialog-body">
        <p id="confirm-question">{question}</p>
        <div class="buttons">
          <button type="button" class="button" autofocus onClick={close}>
            {say("common-cancel")}
          </button>
          {answers.map(({ value, label, look }) => (
            <Button key={value} look={look} onClick={() => choose(value)}>
              {label}
            </Button>
          ))}
        </div>
      </div>
    </dialog>
  );
}

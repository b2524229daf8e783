// A row of a list, with a button that removes it after a question.

import type { ComponentChildren } from "preact";
import { RoundButton } from "../ui/components/button.tsx";
import { confirmFirst } from "../ui/components/confirm.tsx";
import { say } from "../ui/messages.ts";

type Props = { name: string; question: string; remove: () => unknown; children: ComponentChildren };

export function Removable({ name, question, remove, children }: Props) {
  const ask = async () => (await confirmFirst(question, say("homework-remove"))) && remove();
  return (
    <li class="removable">
      {children}
      <RoundButton icon="delete" label={say("homework-remove-named", { name })} onClick={ask} />
    </li>
  );
}

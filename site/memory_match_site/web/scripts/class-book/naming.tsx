// Asks for a name, or for a class's register.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pageData } from "../platform/page-data.ts";
import { Button } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Field } from "../ui/components/field.tsx";
import { say } from "../ui/messages.ts";

/** Resolves to something truthy once the text is stored. Until then the dialog stays open. */
type Save = (text: string) => Promise<unknown>;

export function askName(title: string, name: string, save: Save) {
  showDialog(<TextDialog title={title} label={say("class-name")} first={name} save={save} />);
}

export function askRegister(save: Save) {
  const [title, label] = [say("class-add-pupils"), say("class-register")];
  showDialog(<TextDialog title={title} label={label} lines save={save} />);
}

type Props = {
  title: string;
  label: string;
  first?: string;
  lines?: boolean;
  save: Save;
  /** Goes above the field, and is then what the teacher starts with. */
  children?: ComponentChildren;
};

export function TextDialog({ title, label, first = "", lines, save, children }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const saving = useRef(false);
  const [closed, setClosed] = useState(false);
  useLayoutEffect(() => {
    if (children) return;
    field.current?.focus();
    field.current?.select();
  }, []);

  async function submit() {
    if (saving.current) return;
    saving.current = true;
    if (await save(field.current?.value ?? "")) setClosed(true);
    else saving.current = false;
  }

  const footer = (
    <Button look="primary" onClick={submit}>
      {say("class-name-save")}
    </Button>
  );
  return (
    <Dialog id="class-text" title={title} closed={closed} footer={footer}>
      {children}
      <Field label={label}>
        {lines ? (
          <textarea ref={field} rows={10} dir="auto" spellcheck={false} />
        ) : (
          <input
            ref={field}
            type="text"
            dir="auto"
            autocomplete="off"
            maxLength={pageData.maxName}
            defaultValue={first}
            onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && submit()}
          />
        )}
      </Field>
    </Dialog>
  );
}

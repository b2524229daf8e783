// The box that a list is typed or pasted into.

import { useLayoutEffect, useRef } from "preact/hooks";
import { shortened } from "../../text/long-text.ts";
import { say } from "../../ui/messages.ts";
import { joined } from "./list.ts";

/** A browser takes seconds to lay out a very long text, so the box shows only the start of one. */
export const MAX_IN_BOX = 50_000;

type Props = {
  paste: string;
  /** `fresh` says that nothing is left of the text that was there before. */
  onType: (paste: string, fresh: boolean) => void;
  /** Text that is too long for the box never enters it, and comes here. */
  onLongText: (paste: string, fresh: boolean) => void;
  onPasted: () => void;
};

export function Box({ paste, onType, onLongText, onPasted }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const replacesAll = useRef(false);
  const tooLong = paste.length > MAX_IN_BOX;

  useLayoutEffect(() => {
    // This waits until the dialog has opened, which gives the focus to its title.
    if (!paste) queueMicrotask(() => field.current?.focus());
  }, []);

  function beforeInput(
    event: InputEvent,
    { value, selectionStart, selectionEnd }: HTMLTextAreaElement,
  ) {
    const dropped = event.inputType === "insertFromDrop";
    replacesAll.current = !dropped && selectionEnd - selectionStart === value.length;
    const text = event.data ?? "";
    if (text.length <= MAX_IN_BOX) return;
    event.preventDefault();
    if (tooLong) return;
    const atCaret = value.slice(0, selectionStart) + text + value.slice(selectionEnd);
    onLongText(dropped ? joined(paste, text) : atCaret, replacesAll.current);
  }

  return (
    <label class="field list-box" data-filled={paste ? "" : undefined}>
      <span>{say("editor-paste-field")}</span>
      <textarea
        ref={field}
        id="paste-field"
        dir="auto"
        spellcheck={false}
        placeholder={say("editor-paste-example")}
        readOnly={tooLong}
        value={tooLong ? shortened(paste) : paste}
        onBeforeInput={(event) => beforeInput(event, event.currentTarget)}
        onInput={({ currentTarget, inputType }) => {
          onType(currentTarget.value, replacesAll.current);
          if (inputType === "insertFromPaste") onPasted();
        }}
      />
    </label>
  );
}

// Shows text for the player to copy, when the page may not use the clipboard.

import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../messages.ts";
import { Dialog, showDialog } from "./dialog.tsx";

export function showToCopy(text: string) {
  showDialog(<CopyDialog text={text} />);
}

function CopyDialog({ text }: { text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <Dialog id="copy" title={say("share-by-hand")}>
      <textarea ref={field} rows={7} readOnly aria-labelledby="copy-title" value={text} />
    </Dialog>
  );
}

// The keys, pastes and drops that the editor takes wherever the focus or the pointer is.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_SHOWN } from "../text/long-text.ts";
import { openModals } from "../ui/modals.ts";
import { addFiles, pastedFiles, putOnCard } from "./files.ts";
import type { Direction } from "./history.ts";
import { readListFile } from "./list/file.ts";
import type { OpenDraft } from "./open-draft.ts";
import { placeOf } from "./pair.tsx";
import { addToList } from "./pasting.tsx";
import type { Revealer } from "./use-row-view.ts";

type Props = {
  open: OpenDraft;
  view: Revealer;
  /** Any element of the editor. */
  body: RefObject<Element | null>;
  onStep: (direction: Direction) => void;
};

export function useWindowInput({ open, view, body, onStep }: Props) {
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const isOnTop = () => openModals().at(-1)?.contains(body.current) ?? false;
    /** The search box is no part of the draft, so it keeps the browser's own Undo. */
    const isForDraft = ({ target }: Event) =>
      isOnTop() && !(target instanceof HTMLInputElement && target.type === "search");

    function step(event: Event, direction: Direction | undefined) {
      if (!direction || !isForDraft(event)) return;
      event.preventDefault();
      onStep(direction);
    }

    function beforeInput(event: InputEvent) {
      // These come from the browser's Edit menu, and from a phone's own gestures.
      if (event.inputType === "historyUndo") step(event, "undo");
      if (event.inputType === "historyRedo") step(event, "redo");
      if (!event.data || event.data.length <= MAX_SHOWN || !isOnTop()) return;
      // A text that is too long for a field to lay out can only be a list.
      event.preventDefault();
      addToList(open, view, event.data);
    }

    async function take(files: File[], event: Event) {
      const place = placeOf(event);
      if (files.length === 1 && /^text\/|^application\/vnd\./.test(files[0].type)) {
        const text = await readListFile(files[0]);
        if (text !== undefined) await addToList(open, view, text);
      } else if (files.length === 1 && place) await putOnCard(open, view, place, files[0]);
      else await addFiles(open, view, files);
    }

    function paste(event: ClipboardEvent) {
      const files = pastedFiles(event);
      if (!files.length || !isOnTop()) return;
      event.preventDefault();
      take(files, event);
    }

    /** Even under another dialog, the browser must not leave the page to show a dropped file. */
    function drag(event: DragEvent) {
      const types = event.dataTransfer?.types ?? [];
      // A picture that is dragged from another page may be only a link, which would be followed.
      const onField = event.target instanceof Element && event.target.matches("input, textarea");
      const leavesPage = types.includes("Files") || (types.includes("text/uri-list") && !onField);
      if (!event.dataTransfer || !leavesPage) return;
      event.preventDefault();
      if (!isOnTop()) event.dataTransfer.dropEffect = "none";
      setDragging(event.type === "dragover" && isOnTop());
      if (event.type !== "drop" || !isOnTop()) return;
      take([...event.dataTransfer.files], event);
    }

    addEventListener("keydown", (event) => step(event, directionOf(event)), { signal });
    addEventListener("beforeinput", beforeInput, { signal });
    addEventListener("paste", paste, { signal });
    addEventListener("dragover", drag, { signal });
    addEventListener("drop", drag, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), { signal });
    return () => stop.abort();
  }, []);
  return { dragging };
}

function directionOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // On a keyboard in another script, the shortcut is where the Latin letter would be.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" && ctrlKey ? "redo" : undefined;
}

// Hands the screen to a task, whose script loads only once someone opens one.

import { happened, view } from "../engine/ask.ts";
import type { OutcomeView, View } from "../generated/protocol.ts";
import { courseApi } from "../platform/scorm.ts";
import { focusBoard } from "../play/board.ts";
import { layOutTask } from "../play/layout.ts";
import { setPreparing } from "../play/waiting.ts";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { offerReload } from "../ui/reload.ts";

let screens: typeof import("../homework/screens.tsx") | undefined;

export function followHomework(view: View, outcomes: OutcomeView[]) {
  const opened = happened(outcomes, "opened");
  if (opened) {
    byId("play-area").toggleAttribute("data-on-task", Boolean(view.homework?.on_task));
    if (view.kind === "task") layOutTask(view.deck);
    else byId("play-area").removeAttribute("data-task");
  }
  // The other painters go first, since a try's cards must be in the page to take the focus.
  if (screens) queueMicrotask(() => paint(outcomes));
  else if (opened && view.homework) loadHomework().then(() => paint(outcomes));
}

export async function loadHomework() {
  // A course site knows who is playing, and takes the result itself.
  if (courseApi) return;
  try {
    screens = await import("../homework/screens.tsx");
  } catch (error) {
    console.warn(error);
    offerReload(say("loading-feature-failed"));
  }
}

async function paint(outcomes: OutcomeView[]) {
  if (!screens) return;
  await screens.paintHomework(view, outcomes, focusBoard);
  if (view.kind === "task") setPreparing(false);
}

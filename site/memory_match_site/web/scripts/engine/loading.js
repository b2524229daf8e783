// Starts the engine, showing progress, and saying so if it is stuck.

import { pageData } from "../platform/page-data.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { clearNotice, showNotice } from "../ui/notice.js";
import { loadPython } from "./download.js";
import { startEngine } from "./python.js";

const PATIENCE_MILLISECONDS = 20_000;

export async function loadEngine() {
  const progress = find("#progress", HTMLProgressElement);
  const stalled = say("loading-stalled");
  let patience = 0;
  /** @param {number} share */
  const advance = (share) => {
    progress.value = share;
    clearNotice(stalled);
    clearTimeout(patience);
    patience = window.setTimeout(() => showNotice(stalled), PATIENCE_MILLISECONDS);
  };
  try {
    advance(0);
    return startEngine(await loadPython(advance), JSON.stringify(pageData.engine));
  } finally {
    clearTimeout(patience);
    clearNotice(stalled);
    progress.hidden = true;
  }
}

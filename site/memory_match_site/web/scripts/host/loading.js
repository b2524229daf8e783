// Starts the engine, showing progress, and saying so if it is stuck.

import { loadPython } from "../runtime/download.js";
import { startEngine } from "../runtime/python.js";
import { find } from "../shared/dom.js";
import { pageData, say } from "../shared/words.js";
import { clearNotice, showNotice } from "./notice.js";

const PATIENCE_MILLISECONDS = 20_000;

export async function loadEngine() {
  const progress = find("#progress", HTMLProgressElement);
  const stalled = say("loading.stalled");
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

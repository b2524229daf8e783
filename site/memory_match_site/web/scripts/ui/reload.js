// Reloading, but never into the browser's error page. This works before any language has loaded.

import { canReload } from "../platform/offline.js";
import { pageData } from "../platform/page-data.js";
import { showNotice } from "./notice.js";

/** Shows a notice that has a Reload button. @param {string} message */
export function offerReload(message) {
  /** @type {import("./first-words.js").Words} */
  const words = pageData.languages[document.documentElement.lang];
  const run = async () => ((await canReload()) ? location.reload() : showNotice(words.offline));
  showNotice(message, { label: words.reload, run });
}

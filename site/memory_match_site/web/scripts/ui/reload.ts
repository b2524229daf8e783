// Offers a reload, unless it would show the browser's error page. It needs no messages to be
// loaded.

import { canReload } from "../platform/offline.ts";
import { pageData } from "../platform/page-data.ts";
import { showNotice } from "./notice.ts";

/** Shows a notice that has a Reload button. */
export function offerReload(message: string) {
  showNotice(message, reloadOffer());
}

export function reloadOffer() {
  const words = pageData.languages[document.documentElement.lang];
  const run = async () => ((await canReload()) ? location.reload() : showNotice(words.offline));
  return { label: words.reload, run };
}

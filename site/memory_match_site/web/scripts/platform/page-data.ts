// What the build worked out for this page.

import type { PageData } from "../generated/protocol.ts";

/** The odds page has other data, which `odds/data.ts` reads. */
export const pageData: PageData = readPageData();

export function readPageData() {
  return JSON.parse(document.getElementById("page-data")?.textContent ?? "");
}

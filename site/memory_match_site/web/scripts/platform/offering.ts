// What this site's configuration leaves in.

import { pageData } from "./page-data.ts";

export const offers = (page: "daily" | "editor" | "hand_out" | "class_results" | "records") =>
  Boolean(pageData.pages.includes(page));

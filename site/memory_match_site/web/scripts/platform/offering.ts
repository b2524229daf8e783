// What this site's configuration leaves in.

import type { Page } from "../generated/protocol.ts";
import { pageData } from "./page-data.ts";

export const offers = (page: Page) => pageData.pages.includes(page);

// Whether this site's configuration includes a page.

import type { Page } from "../generated/protocol.ts";
import { pageData } from "./page-data.ts";

export const offers = (page: Page) => pageData.pages.includes(page);

// Whether this site's configuration includes a page, or Learn.

import type { Page } from "../generated/protocol.ts";
import { pageData } from "./page-data.ts";

export const offers = (page: Page) => pageData.pages.includes(page);

export const offersLearn = () => pageData.modes.some(({ learn }) => learn);

// Whether this site's configuration includes a page, or Learn.

import type { Page } from "../generated/protocol.ts";
import { pageData } from "./page-data.ts";
import { courseApi } from "./scorm.ts";

export const offers = (page: Page) => pageData.pages.includes(page);

export const offersLearn = () => pageData.modes.some(({ learn }) => learn);

/** A course stores nothing on the device. Without decks or a class book, Records exports it all. */
export const offersBackup = () => !courseApi && (offers("editor") || offers("class_results"));

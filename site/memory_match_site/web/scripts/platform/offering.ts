// Whether this site's configuration includes a page, or Learn.

import type { Page } from "../generated/protocol.ts";
import { pageData } from "./page-data.ts";
import { courseApi } from "./scorm.ts";

export const offers = (page: Page) => pageData.pages.includes(page);

export const offersLearn = () => pageData.modes.some(({ learn }) => learn);

/** A course stores nothing on the device, and Records has its own export for a site with no more. */
export const offersBackup = () =>
  !courseApi && (offers("editor") || offers("hand_out") || offers("class_results"));

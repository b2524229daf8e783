// The banner for things that went wrong. It takes its own room, so it never covers a control.

import { find, html } from "./dom.js";

const banner = find("#notice");
const alert = find("#notice p");

/** @param {string} message Added to any that are showing. */
export function showNotice(message) {
  banner.hidden = false;
  if (!alert.textContent.includes(message)) alert.append(html("span", {}, `${message} `));
}

/** @param {string} [message] The one to take away; otherwise all. */
export function clearNotice(message = "") {
  for (const shown of [...alert.children]) {
    if (shown.textContent.includes(message)) shown.remove();
  }
  banner.hidden = !alert.children.length;
}

// The banner for things that went wrong. It takes its own room, so it never covers a control.

import { find, html, offerButton } from "./dom.js";
import { topMessageLine, whenUncovered } from "./uncovered.js";

const banner = find("#notice");
const alert = find("#notice p");

/**
 * @param {string} message Added to any that are showing, and to a dialog that hides them.
 * @param {import("./dom.js").Offer} [offer]
 */
export function showNotice(message, offer) {
  banner.hidden = false;
  const line = topMessageLine();
  line?.toggleAttribute("data-problem", true);
  if (line) add(line, message);
  const shown = add(alert, message);
  if (offer) shown?.append(offerButton(offer));
  // Putting it in again has it spoken, if a dialog kept it quiet.
  if (shown) whenUncovered(() => shown.isConnected && alert.append(shown));
}

/** @param {string} [message] The one to take away; otherwise all. */
export function clearNotice(message = "") {
  for (const shown of document.querySelectorAll("[data-notice]")) {
    if (shown.textContent.includes(message)) shown.remove();
  }
  banner.hidden = !alert.children.length;
}

/**
 * @param {Element} region
 * @param {string} message
 */
function add(region, message) {
  if (region.textContent.includes(message)) return undefined;
  return region.appendChild(html("span", { "data-notice": true }, ` ${message}`));
}

// The banner for things that went wrong. It takes up its own space, so it never covers a control.

import { byId, find, html, type Offer, offerButton } from "./dom.ts";
import { topMessageLine, whenUncovered } from "./modals.ts";

const banner = byId("notice");
const alert = find("#notice p");

/** Adds a message to the banner, and also to any dialog that is covering the banner. */
export function showNotice(message: string, offer?: Offer) {
  banner.hidden = false;
  const line = topMessageLine();
  line?.toggleAttribute("data-problem", true);
  if (line) add(line, message);
  const shown = add(alert, message);
  if (offer) shown?.append(offerButton(offer));
  // Append the message again so that it is spoken, in case a dialog had silenced it.
  if (shown) whenUncovered(() => shown.isConnected && alert.append(shown));
}

/** Removes one message, or all of them if none is given. */
export function clearNotice(message = "") {
  for (const shown of document.querySelectorAll("[data-notice]")) {
    if (shown.textContent.includes(message)) shown.remove();
  }
  banner.hidden = !alert.children.length;
}

function add(region: Element, message: string) {
  if (region.textContent.includes(message)) return undefined;
  return region.appendChild(html("span", { "data-notice": true }, ` ${message}`));
}

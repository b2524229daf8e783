// The banner for things that went wrong. It takes its own room, so it never covers a control.

import { byId, find, html, type Offer, offerButton } from "./dom.ts";
import { topMessageLine, whenUncovered } from "./modals.ts";

const banner = byId("notice");
const alert = find("#notice p");

/** @param message Added to any that are showing, and to a dialog that hides them. */
export function showNotice(message: string, offer?: Offer) {
  banner.hidden = false;
  const line = topMessageLine();
  line?.toggleAttribute("data-problem", true);
  if (line) add(line, message);
  const shown = add(alert, message);
  if (offer) shown?.append(offerButton(offer));
  // Putting it in again has it spoken, if a dialog kept it quiet.
  if (shown) whenUncovered(() => shown.isConnected && alert.append(shown));
}

/** @param message The one to take away; otherwise all. */
export function clearNotice(message: string = "") {
  for (const shown of document.querySelectorAll("[data-notice]")) {
    if (shown.textContent.includes(message)) shown.remove();
  }
  banner.hidden = !alert.children.length;
}

function add(region: Element, message: string) {
  if (region.textContent.includes(message)) return undefined;
  return region.appendChild(html("span", { "data-notice": true }, ` ${message}`));
}

// Shows a deck's link as text, as a QR code and as embed code, or says why there is none.

import { fullAddress } from "../engine/address.ts";
import type { HandOut } from "../generated/protocol.ts";
import { offers } from "../platform/offering.ts";
import { byId, find, html, setText } from "../ui/dom.ts";
import { say, withoutIsolates } from "../ui/messages.ts";
import { drawCode } from "./code.ts";

/** The site's address, or "" if the page was opened from disk. */
export function siteAddress() {
  return location.protocol.startsWith("http") ? fullAddress("") : "";
}

export function paintLink(sheet: HandOut) {
  const { link } = sheet;
  const title = sheet.title || say("decks-shapes");
  byId("hand-out-deck").textContent = title;
  find("#large-code bdi").textContent = title;

  const note = notes(sheet).filter(Boolean).join(" ");
  setText(find("#hand-out-note p"), note);
  byId("hand-out-note").hidden = !note;
  byId("hand-out-file").hidden = Boolean(link) || !sheet.own;

  const field = find("#hand-out-link input", HTMLInputElement);
  field.value = link?.address ?? "";
  find("#hand-out-embed input", HTMLInputElement).value = link ? frame(link.address, title) : "";
  byId("hand-out-link").hidden = !link;
  byId("hand-out-embed").hidden = !link;

  const places = document.querySelectorAll(".qr");
  for (const place of places) place.replaceChildren();
  byId("enlarge-code").hidden = !link || link.qr === "too_long";
  if (!link || link.qr === "too_long") return;
  const code = drawCode(link.address);
  for (const place of places) place.replaceChildren(code.cloneNode(true));
}

function notes({ link, obstacle, gives_results }: HandOut) {
  return [
    !gives_results && offers("class_results") && say("hand-out-no-results"),
    obstacle === "disk" && say("hand-out-from-disk"),
    obstacle === "media" && say("hand-out-has-media"),
    obstacle === "length" && say("hand-out-too-long"),
    link?.qr === "dense" && say("hand-out-qr-dense"),
    link?.qr === "too_long" && say("hand-out-qr-too-long"),
    link && !link.fits_chat && say("hand-out-long-for-chat"),
  ];
}

/**
 * Builds the embed code as an element, so that the browser escapes it. An iframe loads nothing
 * until it is added to a page.
 */
function frame(src: string, title: string) {
  return html("iframe", {
    src,
    title: withoutIsolates(say("hand-out-frame", { title })),
    width: "100%",
    height: 640,
    allow: "clipboard-write",
    allowfullscreen: true,
  }).outerHTML;
}

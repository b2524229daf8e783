// Keeps the address and the game on screen in step, and this tab in step with others.

import { replaceAddress } from "../platform/history.js";
import { PREFIX } from "../platform/storage.js";
import { clearNotice, showNotice } from "../ui/notice.js";
import { ask, happened, view } from "./ask.js";

let complaint = "";

export function openAddress() {
  return openLink(location.hash.slice(1), history.state?.game);
}

/**
 * @param {string} link The part of an address after #.
 * @param {number} [shown] The game that this history entry showed, which marks a reload.
 */
export function openLink(link, shown) {
  const parts = [...new URLSearchParams(link)];
  return ask("open_address", { parts, shown }, (message) => {
    withdrawComplaint();
    complaint = message;
    showNotice(complaint);
  });
}

/** @type {import("./ask.js").Painter} */
export function paintAddress(_view, outcomes) {
  // Only then: an address that has just changed must not be written over before it is opened.
  if (!happened(outcomes, "opened")) return;
  withdrawComplaint();
  nameGame();
}

export function followAddress() {
  addEventListener("hashchange", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    openAddress();
    nameGame();
  });
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) ask("refresh");
  });
  addEventListener("pageshow", ({ persisted }) => persisted && ask("refresh"));
}

/** The address of a game on a hosted site. @param {string} link */
export function fullAddress(link) {
  return `${location.origin}${location.pathname}#${link}`;
}

function nameGame() {
  replaceAddress({ game: view.id }, `#${view.link}`);
}

function withdrawComplaint() {
  if (complaint) clearNotice(complaint);
  complaint = "";
}

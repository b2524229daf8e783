// Keeps the address and the game on screen in step, and this tab in step with others.

import { PREFIX } from "../platform/storage.js";
import { clearNotice, showNotice } from "../ui/notice.js";
import { ask, explain, view } from "./ask.js";

let complaint = "";

export function openAddress() {
  return openLink(location.hash.slice(1), history.state?.attempt);
}

/**
 * @param {string} link The part of an address after #.
 * @param {number} [shown] The attempt that this history entry showed, which marks a reload.
 */
export function openLink(link, shown) {
  const { refusal } = ask("open_address", { parts: [...new URLSearchParams(link)], shown });
  if (refusal) {
    withdrawComplaint();
    complaint = explain(refusal);
    showNotice(complaint);
  }
  return !refusal;
}

/** @type {import("./ask.js").Painter} */
export function paintAddress({ link, attempt }, previous) {
  if (attempt !== previous?.attempt) withdrawComplaint();
  // An address that has just changed is about to be opened, and must not be written over first.
  if (link !== previous?.link || attempt !== previous.attempt) nameGame();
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
  history.replaceState({ attempt: view.attempt }, "", `#${view.link}`);
}

function withdrawComplaint() {
  if (complaint) clearNotice(complaint);
  complaint = "";
}

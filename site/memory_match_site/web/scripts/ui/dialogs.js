// Opening, closing and messages, for every dialog.

import { find, html, offerButton } from "./dom.js";
import { showNotice } from "./notice.js";
import { topMessageLine } from "./uncovered.js";

/** @param {string} id */
const dialogOf = (id) => find(`#${id}`, HTMLDialogElement);

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    find("[data-close]", HTMLElement, dialog).addEventListener("click", () => dialog.close());
    // Only the backdrop is the dialog itself. A drag that merely ends there is not a dismissal.
    let beganOutside = false;
    dialog.addEventListener("mousedown", ({ target, offsetX }) => {
      const onScrollbar = offsetX >= dialog.clientWidth && offsetX <= dialog.offsetWidth;
      beganOutside = target === dialog && !onScrollbar;
    });
    dialog.addEventListener("click", ({ target }) => {
      if (beganOutside && target === dialog) dialog.close();
    });
  }
}

/** @param {string} id */
export function openDialog(id) {
  const dialog = dialogOf(id);
  dialog.querySelector(".dialog-message")?.replaceChildren();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

/** Where the player is looking: in the top dialog, or else above the board. @param {string} message */
export function showProblem(message) {
  const top = topMessageLine()?.parentElement;
  if (top) complain(top.id, message);
  else showNotice(message);
}

/** @param {string} id */
export function isOpen(id) {
  return dialogOf(id).open;
}

/** @param {string} id */
export function closeDialog(id) {
  dialogOf(id).close();
}

/**
 * @param {string} id
 * @param {string} message
 * @param {{problem?: boolean, offer?: import("./dom.js").Offer}} [options]
 */
export function tell(id, message, { problem = false, offer } = {}) {
  const line = find(`#${id} .dialog-message`);
  line.toggleAttribute("data-problem", problem);
  line.textContent = message;
  if (offer) line.append(offerButton(offer));
}

/**
 * @param {string} id
 * @param {string} message
 */
export function complain(id, message) {
  tell(id, message, { problem: true });
}

/**
 * @param {string} question
 * @param {string} yes The label of the button that goes ahead.
 * @param {{harmless?: boolean}} [options]
 */
export async function confirmFirst(question, yes, { harmless = false } = {}) {
  const look = harmless ? "primary" : "danger";
  return Boolean(await chooseFirst(question, [{ value: "yes", label: yes, look }]));
}

/**
 * @template {string} T
 * @param {string} question
 * @param {{value: T, label: string, look: string}[]} choices Besides Cancel.
 * @returns {Promise<T | undefined>}
 */
export function chooseFirst(question, choices) {
  const dialog = dialogOf("confirm");
  const buttons = choices.map(({ value, label, look }) => {
    const button = html("button", { type: "button", class: `button ${look}` }, label);
    button.addEventListener("click", () => dialog.close(value));
    return button;
  });
  find("#confirm-question").textContent = question;
  find("#confirm .buttons").replaceChildren(find("#confirm [data-close]"), ...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () =>
      resolve(choices.find(({ value }) => value === dialog.returnValue)?.value);
  });
}

// Opening, closing and messages, for every dialog.

import { find } from "./dom.js";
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
export function closeDialog(id) {
  dialogOf(id).close();
}

/**
 * @param {string} id
 * @param {string} message
 * @param {{problem?: boolean}} [options]
 */
export function tell(id, message, { problem = false } = {}) {
  const line = find(`#${id} .dialog-message`);
  line.toggleAttribute("data-problem", problem);
  line.textContent = message;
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
 * @returns {Promise<boolean>}
 */
export function confirmFirst(question, yes, { harmless = false } = {}) {
  const dialog = dialogOf("confirm");
  const button = find("#confirm-yes");
  find("#confirm-question").textContent = question;
  button.textContent = yes;
  button.className = harmless ? "button primary" : "button danger";
  button.onclick = () => dialog.close("yes");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

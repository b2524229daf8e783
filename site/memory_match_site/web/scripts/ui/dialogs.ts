// Opening, closing and messages, for every dialog.

import { byId, find, html, type IdOf, type Offer, offerButton } from "./dom.ts";
import { showNotice } from "./notice.ts";
import { topMessageLine } from "./uncovered.ts";

type DialogId = IdOf<"dialog">;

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

export function openDialog(id: DialogId) {
  const dialog = byId(id);
  dialog.querySelector(".dialog-message")?.replaceChildren();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

/** Where the player is looking: in the top dialog, or else above the board. */
export function showProblem(message: string) {
  const top = topMessageLine()?.parentElement;
  if (top) complain(top.id as DialogId, message);
  else showNotice(message);
}

export function isOpen(id: DialogId) {
  return byId(id).open;
}

export function closeDialog(id: DialogId) {
  byId(id).close();
}

export function tell(
  id: DialogId,
  message: string,
  { problem = false, offer }: { problem?: boolean; offer?: Offer } = {},
) {
  const line = find(".dialog-message", HTMLElement, byId(id));
  line.toggleAttribute("data-problem", problem);
  line.textContent = message;
  if (offer) line.append(offerButton(offer));
}

export function complain(id: DialogId, message: string) {
  tell(id, message, { problem: true });
}

/** @param yes The label of the button that goes ahead. */
export async function confirmFirst(
  question: string,
  yes: string,
  { harmless = false }: { harmless?: boolean } = {},
) {
  const look = harmless ? "primary" : "danger";
  return Boolean(await chooseFirst(question, [{ value: "yes", label: yes, look }]));
}

/** @param choices Besides Cancel. */
export function chooseFirst<T extends string>(
  question: string,
  choices: { value: T; label: string; look: string }[],
): Promise<T | undefined> {
  const dialog = byId("confirm");
  const buttons = choices.map(({ value, label, look }) => {
    const button = html("button", { type: "button", class: `button ${look}` }, label);
    button.addEventListener("click", () => dialog.close(value));
    return button;
  });
  byId("confirm-question").textContent = question;
  find("#confirm .buttons").replaceChildren(find("#confirm [data-close]"), ...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () =>
      resolve(choices.find(({ value }) => value === dialog.returnValue)?.value);
  });
}

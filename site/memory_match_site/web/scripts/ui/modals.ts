// Tracks which dialogs are open. An open dialog makes the page behind it inert, and a screen reader
// then hears nothing that is written there.

const modals = {
  waitingWrites: new Set<() => void>(),
  listeners: [] as (() => void)[],
  settling: false,
};

const watcher = new MutationObserver(settle);
watcher.observe(document.body, { subtree: true, attributeFilter: ["open"] });

/** Every dialog opens through this, so that the top one is always the last in the page. */
export function showModal(dialog: HTMLDialogElement) {
  if (dialog.open) return;
  // The menu makes way for what was chosen from it. It closes first, so that the focus will come
  // back to the button that opened it.
  if (!dialog.matches("[data-menu], [role=alertdialog]")) closeMenu();
  document.body.append(dialog.closest("body > *") ?? dialog);
  dialog.showModal();
}

/** Closes the menu, and the dialogs that are deeper parts of it. */
export function closeMenu() {
  for (const dialog of openModals().reverse()) if (dialog.matches("[data-menu]")) dialog.close();
}

/** The open dialogs, with the top one last. */
export function openModals() {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
}

/** Calls the listener whenever a dialog has opened or closed. */
export function onModalChange(listener: () => void) {
  modals.listeners.push(listener);
}

/** Calls `write` now or, if a dialog is open, once the page's live regions can be heard again. */
export function whenUncovered(write: () => void) {
  if (watcher.takeRecords().length) settle();
  if (modals.settling || openModals().length) modals.waitingWrites.add(write);
  else write();
}

/** The status line of the top dialog that has one. */
export function topMessageLine() {
  return openModals()
    .flatMap((dialog) => dialog.querySelector(".dialog-message") ?? [])
    .at(-1);
}

/**
 * Waits two frames before writing, as a live region is not spoken in the frame that uncovers it.
 */
async function settle() {
  modals.settling = true;
  for (const listener of modals.listeners) listener();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  modals.settling = false;
  const writes = [...modals.waitingWrites];
  modals.waitingWrites.clear();
  for (const write of writes) whenUncovered(write);
}

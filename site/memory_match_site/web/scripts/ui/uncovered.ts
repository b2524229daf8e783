// A dialog makes the page behind it inert, and a screen reader hears nothing that is written there.

const waiting: Set<() => void> = new Set();
let settling = false;
const watcher = new MutationObserver(settle);
watcher.observe(document.body, { subtree: true, attributeFilter: ["open"] });

/** @param write Called now, or once the page's live regions can be heard again. */
export function whenUncovered(write: () => void) {
  if (watcher.takeRecords().length) settle();
  if (settling || document.querySelector("dialog[open]")) waiting.add(write);
  else write();
}

/** The status line of the top dialog. A dialog opens only over those before it in the page. */
export function topMessageLine() {
  return [...document.querySelectorAll("dialog[open] .dialog-message")].at(-1);
}

/** A region that changes in the very frame in which it comes back is not spoken. */
async function settle() {
  settling = true;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  settling = false;
  const writes = [...waiting];
  waiting.clear();
  for (const write of writes) whenUncovered(write);
}

// A small child often taps on after the last pair, and would press whatever appears.

const STILL_MILLISECONDS = 1200;
let holding = new AbortController();

/** Disables the buttons until nothing on the page has been pressed for a moment. */
export function holdUntilStill(buttons: HTMLButtonElement[]) {
  holding.abort();
  holding = new AbortController();
  const { signal } = holding;
  let timer = 0;
  const release = () => {
    if (signal.aborted) return;
    holding.abort();
    for (const button of buttons) button.disabled = false;
  };
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(release, STILL_MILLISECONDS);
  };
  for (const button of buttons) button.disabled = true;
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, wait, { capture: true, signal });
  }
  wait();
}

// The time of day, for the date in the header and the countdown to the next puzzle.

export const MINUTE = 60_000;

/**
 * Calls the listener as each minute begins, for as long as the page can be seen, and when it is
 * seen again. Returns a function that stops this.
 */
export function onEachMinute(listener: () => void) {
  let timer = 0;
  const wait = () => {
    timer = window.setTimeout(tick, MINUTE - (Date.now() % MINUTE));
  };
  const tick = () => {
    clearTimeout(timer);
    if (document.hidden) return;
    wait();
    listener();
  };
  wait();
  document.addEventListener("visibilitychange", tick);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", tick);
  };
}

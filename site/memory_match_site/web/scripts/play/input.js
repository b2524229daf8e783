// Turns clicks, touches and keys into single presses, and forwards them.

import { ask, happened, view } from "../engine/ask.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { moveFocus } from "./arrow-keys.js";
import { focusBoard } from "./board.js";
import { explainMove, repeatHint } from "./commentary.js";
import { dropDoubleTap, ignoreDouble } from "./double-tap.js";
import { board, cardElements } from "./layout.js";

const CONTROLS = "button:not([data-card]), a, select, input, textarea, dialog";
const USUAL_MEANING = /^(Tab|Shift|Control|Alt|Meta|OS|Fn|F\d|.+Lock$|Audio|Media|Browser|Context)/;

/** The key that ended a pause. It does nothing more until it is let go. */
let spentKey = "";

export function listenForPlay() {
  addEventListener("click", dropDoubleTap, true);
  addEventListener("click", onClick);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", onKeyUp, true);
  board.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    find('[tabindex="0"]', HTMLElement, board).tabIndex = -1;
    target.tabIndex = 0;
  });
  find("#hint").addEventListener("click", askForHint);
  find("#continue").addEventListener("click", () => ask("tap"));
  find("#best-move").addEventListener("click", () => {
    const reason = ask("best_move")?.answer;
    if (reason) explainMove(say(`reason-${reason}`));
  });
}

/** @param {MouseEvent} event */
function onClick(event) {
  const path = event.composedPath().filter((node) => node instanceof Element);
  /** @param {string} selector The path outlasts a repaint, which may remove the target. */
  const within = (selector) => path.find((element) => element.matches(selector));
  if (within(CONTROLS)) {
    const panel = within("dialog, #ending");
    if (panel?.matches("dialog:not([open]), [hidden]")) ignoreDouble(event, { onlyOnCards: true });
    return;
  }
  const element = within("[data-card]");
  const card = element instanceof HTMLElement ? cardElements().indexOf(element) : null;
  const wasLocked = view.locked;
  if (card === null && !wasLocked) return;
  const outcomes = ask("tap", { card })?.outcomes ?? [];
  if (view.mode.has_computer && wasLocked && (!view.locked || view.result)) {
    ignoreDouble(event, { wholeRun: true });
  } else if (!wasLocked && happened(outcomes, "missed", "ended")) {
    ignoreDouble(event);
  }
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  if (!(target instanceof Element) || USUAL_MEANING.test(key)) return;
  const presses = key === "Enter" || key === " ";
  if (event.repeat && (event.code === spentKey || (presses && target.matches("button")))) {
    event.preventDefault();
    return;
  }
  const onBoard = board.contains(target);
  if (event.altKey || event.metaKey || target.closest("dialog, select")) return;
  if (view.locked) {
    if (event.ctrlKey || event.repeat || (presses && target.closest(CONTROLS))) return;
    event.preventDefault();
    spentKey = event.code;
    ask("tap");
  } else if (onBoard && key.toLowerCase() === "h" && !event.ctrlKey) {
    if (!event.repeat) askForHint();
  } else if (onBoard) {
    moveFocus(event);
  } else if (key.startsWith("Arrow") && !view.result) {
    focusBoard();
  }
}

/** Space clicks on its way up, in some browsers even if it was cancelled on its way down. */
function onKeyUp(/** @type {KeyboardEvent} */ event) {
  if (event.code !== spentKey) return;
  spentKey = "";
  event.preventDefault();
}

function askForHint() {
  if (!ask("hint")?.outcomes.length) repeatHint(view);
}

// The page's only way to the engine: ask, store what it wrote, and paint what it shows.

import { writeLaunchHint } from "../platform/local.js";
import { onStorage, read, store, storeOrUndo } from "../platform/storage.js";
import { showProblem } from "../ui/dialogs.js";
import { say } from "../ui/messages.js";
import { clearNotice, showNotice } from "../ui/notice.js";
import { crash, openConnection, restarting, send } from "./connection.js";

/** @import { Actions, Context, ImmediateAction, OutcomeKind } from "./protocol.js" */
/** @import { OutcomeView, Problem, Reply, View } from "./protocol.js" */
/** @typedef {(view: View, outcomes: OutcomeView[]) => void} Painter */
/** @typedef {(message: string, facts: Problem["facts"]) => void} OnRefusal */
/**
 * A refusal is shown to the player unless `onRefusal` takes it, and there is then no answer.
 * @template {keyof Actions} Name
 * @typedef {{} extends Actions[Name]["args"]
 *   ? [args?: Actions[Name]["args"], onRefusal?: OnRefusal]
 *   : [args: Actions[Name]["args"], onRefusal?: OnRefusal]} Given
 */
/**
 * @template {keyof Actions} Name
 * @typedef {{answer: Actions[Name]["answer"], outcomes: OutcomeView[]}} Answered
 */

/** The actions that bring in what other tabs have done. */
const ELSEWHERE = ["refresh", "adopt_entries"];
/** These are meant for the board as it is now, so they are never kept for later. */
const MOVES = [
  "tap",
  "early_tap",
  "tick",
  "hint",
  "new_deal",
  "open_daily",
  "replay",
  "undo_replay",
];
/** @type {View} */
export let view;
/** @type {Painter[]} */
const painters = [];
/** @type {{kinds: string[], listener: () => void}[]} */
const watchers = [];

/** Resolves once the engine has started. @param {import("./connection.js").LeanEngine} engine */
export async function connect(engine) {
  await openConnection(engine, restore);
  onStorage({
    changed: () => view && ask("refresh"),
    saving: (working) => (working ? clearNotice : showNotice)(say("storage-not-saving")),
  });
}

/** @param {...Painter} added */
export function onView(...added) {
  painters.push(...added);
}

/**
 * @param {string[]} kinds Of stored entry, such as "records".
 * @param {() => void} listener Called after another tab has changed one.
 */
export function onChangeElsewhere(kinds, listener) {
  watchers.push({ kinds, listener });
}

/**
 * For play, which is painted at once and stored in the background. The status is "waiting" for the
 * request that makes the engine start again, and for a setting that is changed meanwhile: these take
 * effect once it has started. A move that is made meanwhile is "dropped".
 * @template {ImmediateAction} Name
 * @param {Name} action
 * @param {Given<Name>} given
 * @returns {{status: "done" | "refused" | "waiting" | "dropped", outcomes: OutcomeView[]}}
 */
export function ask(action, ...given) {
  if (restarting && MOVES.includes(action)) return { status: "dropped", outcomes: [] };
  const reply = !restarting && send(action, given[0], context());
  if (!reply) {
    askLater(action, ...given);
    return { status: "waiting", outcomes: [] };
  }
  if ("needs" in reply) throw new Error(`${action} cannot wait for ${reply.needs}.`);
  store(reply.writes);
  const status = deliver(action, reply, given[1]) ? "done" : "refused";
  return { status, outcomes: reply.outcomes };
}

/**
 * For whatever has an answer, which may first need entries to be read.
 * @template {keyof Actions} Name
 * @param {Name} action
 * @param {Given<Name>} given
 * @returns {Promise<Answered<Name> | undefined>}
 */
export function askLater(action, ...given) {
  return whenLoaded(action, given[0], (reply) => {
    store(reply.writes);
    return deliver(action, reply, given[1]);
  });
}

/**
 * For a change that the player will be told of. It is stored whole or refused whole, except where
 * there is no storage at all: it then lasts until the page is closed, and `stored` is false.
 * @template {keyof Actions} Name
 * @param {Name} action
 * @param {Given<Name>} given
 * @returns {Promise<(Answered<Name> & {stored: boolean}) | undefined>}
 */
export function askAndStore(action, ...given) {
  return whenLoaded(action, given[0], async (reply) => {
    const storing = storeOrUndo(reply.writes);
    const answered = deliver(action, reply, given[1]);
    const outcome = await storing;
    if (!answered) return undefined;
    if (outcome !== "refused") return { ...answered, stored: outcome === "stored" };
    ask("refresh");
    (given[1] ?? showProblem)(say("storage-full"), { storage: "full" });
    return undefined;
  });
}

/**
 * @param {OutcomeView[]} outcomes
 * @param {...OutcomeKind} kinds
 */
export function happened(outcomes, ...kinds) {
  return outcomes.some(({ kind }) => kinds.includes(kind));
}

/**
 * `use` is called in the same step as the engine replies, so that no other request comes between.
 * @template T
 * @param {keyof Actions} action
 * @param {unknown} args
 * @param {(reply: Reply) => T | Promise<T>} use
 */
async function whenLoaded(action, args, use) {
  // The random bits stay the same, since what is needed may be named after them.
  const now = context();
  for (;;) {
    if (restarting && action !== "restore") await restarting;
    const reply = send(action, args, now);
    if (!reply) continue;
    if (!("needs" in reply)) return use(reply);
    await read([reply.needs]).catch(crash);
  }
}

/** The page hears of it only if the game has changed meanwhile, as it may in another tab. */
async function restore() {
  if (!view) return;
  const parts = [...new URLSearchParams(view.link)];
  const args = { parts, shown: view.id, peeking: Boolean(view.gentle?.peeking) };
  await whenLoaded("restore", args, (reply) => {
    store(reply.writes);
    if (JSON.stringify(reply.view) !== JSON.stringify(view)) deliver("restore", reply, () => {});
  });
}

/**
 * @template {keyof Actions} Name
 * @param {Name} action
 * @param {Reply} reply
 * @param {OnRefusal} [onRefusal]
 * @returns {Answered<Name> | undefined}
 */
function deliver(action, reply, onRefusal = showProblem) {
  if (reply.view) {
    view = reply.view;
    for (const paint of painters) paint(view, reply.outcomes);
  }
  if (reply.launch) writeLaunchHint(reply.launch);
  for (const warning of reply.warnings) showNotice(explain(warning));
  for (const { kinds, listener } of ELSEWHERE.includes(action) ? watchers : []) {
    if (kinds.some((kind) => reply.changed.includes(kind))) listener();
  }
  if (reply.refusal) {
    onRefusal(explain(reply.refusal), reply.refusal.facts);
    return undefined;
  }
  const answer = /** @type {Actions[Name]["answer"]} */ (reply.answer);
  return { answer, outcomes: reply.outcomes };
}

/** @param {Problem} problem */
export function explain(problem) {
  return say(`refusal-${problem.code}`, problem.facts);
}

/** @returns {Context} */
function context() {
  const date = new Date();
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return {
    time: date.getTime(),
    date: date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate(),
    utc_offset: -Math.round(date.getTimezoneOffset()),
    random: Number(bits >> 11n),
  };
}

// The page's only way to the engine: ask, store what it wrote, and paint what it shows.

import { applyWrites, changedEntries } from "../platform/storage.js";
import { showProblem } from "../ui/dialogs.js";
import { say } from "../ui/messages.js";
import { showNotice } from "../ui/notice.js";

/** @import { Actions, OutcomeKind, OutcomeView, Problem, Reply, Request, View } from "./protocol.js" */
/** @typedef {(view: View, outcomes: OutcomeView[]) => void} Painter */
/** @typedef {(message: string, facts: Problem["facts"]) => void} OnRefusal */
/**
 * @template {keyof Actions} Name
 * @typedef {{} extends Actions[Name]["args"]
 *   ? [args?: Actions[Name]["args"], onRefusal?: OnRefusal]
 *   : [args: Actions[Name]["args"], onRefusal?: OnRefusal]} Given
 */

/** @type {(request: string) => string} */
let call;
/** @type {View} */
export let view;
/** @type {Painter[]} */
const painters = [];
let saidNotSaving = false;
const READ_RECORDS = /records|statistics|achievements|standing/;

/** @param {(request: string) => string} entryPoint */
export function connect(entryPoint) {
  call = entryPoint;
}

/** @param {...Painter} added */
export function onView(...added) {
  painters.push(...added);
}

/**
 * A refusal is shown to the player, unless `onRefusal` takes it, and there is then no answer.
 * @template {keyof Actions} Name
 * @param {Name} action
 * @param {Given<Name>} given
 * @returns {{answer: Actions[Name]["answer"], outcomes: OutcomeView[]} | undefined}
 */
export function ask(action, ...given) {
  const [args = {}, onRefusal = showProblem] = given;
  const stored = changedEntries(READ_RECORDS.test(action));
  const reply = send({ action, args, context: context(), stored });
  const saved = applyWrites(reply.writes);
  view = reply.view;
  for (const paint of painters) paint(view, reply.outcomes);
  for (const warning of reply.warnings) showNotice(explain(warning));
  if (!saved && !saidNotSaving) {
    saidNotSaving = true;
    showNotice(say("storage-not-saving"));
  }
  if (reply.refusal) {
    onRefusal(explain(reply.refusal), reply.refusal.facts);
    return undefined;
  }
  const answer = /** @type {Actions[Name]["answer"]} */ (reply.answer);
  return { answer, outcomes: reply.outcomes };
}

/**
 * @param {OutcomeView[]} outcomes
 * @param {...OutcomeKind} kinds
 */
export function happened(outcomes, ...kinds) {
  return outcomes.some(({ kind }) => kinds.includes(kind));
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
function send(request) {
  try {
    return JSON.parse(call(JSON.stringify(request)));
  } catch (error) {
    showNotice(say("loading-crashed"));
    throw error;
  }
}

/** @param {Problem} problem */
function explain(problem) {
  return say(`refusal-${problem.code}`, problem.facts);
}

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

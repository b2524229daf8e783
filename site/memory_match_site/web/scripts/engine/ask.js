// The page's only way to the engine: ask, store what it wrote, and paint what it shows.

import { applyWrites, changedEntries } from "../platform/storage.js";
import { say } from "../ui/messages.js";
import { showNotice } from "../ui/notice.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {(view: View, previous: View | undefined) => void} Painter */

/** @type {(request: string) => string} */
let call;
/** @type {View} */
export let view;
/** @type {Painter[]} */
const painters = [];
let saidNotSaving = false;

/** @param {(request: string) => string} entryPoint */
export function connect(entryPoint) {
  call = entryPoint;
}

/** @param {...Painter} added */
export function onView(...added) {
  painters.push(...added);
}

/**
 * @param {string} action
 * @param {object} [args]
 * @param {{withRecords?: boolean}} [options]
 * @returns {Reply}
 */
export function ask(action, args = {}, { withRecords = false } = {}) {
  const request = { action, args, now: now(), stored: changedEntries(withRecords) };
  /** @type {Reply} */
  let reply;
  try {
    reply = JSON.parse(call(JSON.stringify(request)));
  } catch (error) {
    showNotice(say("loading-crashed"));
    throw error;
  }
  const stored = applyWrites(reply.writes);
  const previous = view;
  view = reply.view;
  for (const paint of painters) paint(view, previous);
  for (const code of reply.troubles) showNotice(explain({ code, facts: {} }));
  if (!stored && !saidNotSaving) {
    saidNotSaving = true;
    showNotice(say("storage-not-saving"));
  }
  return reply;
}

/**
 * @param {string} action
 * @param {object} [args]
 */
export function askWithRecords(action, args) {
  return ask(action, args, { withRecords: true });
}

/** @param {import("./types.js").Refusal} refusal */
export function explain(refusal) {
  return say(`refusal-${refusal.code}`, refusal.facts);
}

function now() {
  const date = new Date();
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return {
    time: date.getTime(),
    date: date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate(),
    utc_offset: -Math.round(date.getTimezoneOffset()),
    random: Number(bits >> 11n),
  };
}

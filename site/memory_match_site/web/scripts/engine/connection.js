// The line to the engine. If a request needs a function that the lean runtime lacks, none of it is
// kept. The engine starts again on the whole runtime, from what is stored, as after a reload.

import { courseApi } from "../platform/scorm.js";
import { readAgain, takeUnheard } from "../platform/storage.js";
import { say } from "../ui/messages.js";
import { offerReload } from "../ui/reload.js";
import { loadWholeEngine } from "./loading.js";
import { HeldBackError } from "./python.js";

/** @import { Actions, Context, Needs, Reply, Request } from "./protocol.js" */
/** @typedef {ReturnType<typeof import("./loading.js").loadLeanEngine>} LeanEngine */

/** @type {((request: string) => string) | undefined} */
let call;
/** @type {(() => void)[]} */
const listeners = [];
/** @type {() => Promise<void>} */
let afterRestart;
/**
 * Set while the engine is starting again. It stays set if that fails.
 * @type {Promise<void> | undefined}
 */
export let restarting;

/** @param {() => void} listener Called when a restart begins, and when it ends. */
export function onRestartChange(listener) {
  listeners.push(listener);
}

/**
 * @param {LeanEngine} engine
 * @param {() => Promise<void>} restore Brings a new engine back to the game on screen.
 */
export async function openConnection(engine, restore) {
  afterRestart = restore;
  call = await engine;
  // A course site must hear of each result at once, since the pupil may leave at any moment.
  if (!call || courseApi) await useWholeRuntime();
}

/**
 * @param {keyof Actions} action
 * @param {unknown} args
 * @param {Context} context
 * @returns {Reply | Needs | undefined} Nothing, if it must be sent again once `restarting` is over.
 */
export function send(action, args, context) {
  /** @type {Request} */
  const request = { action, args: args ?? {}, context, read: takeUnheard() };
  try {
    return JSON.parse(call?.(JSON.stringify(request)) ?? "");
  } catch (error) {
    if (!(error instanceof HeldBackError)) return crash(error);
    setRestarting(restart().catch(crash));
    return undefined;
  }
}

/**
 * @param {unknown} error
 * @returns {never}
 */
export function crash(error) {
  offerReload(say("loading-crashed"));
  throw error;
}

async function restart() {
  await useWholeRuntime();
  await readAgain();
  await afterRestart();
  setRestarting(undefined);
}

/** @param {typeof restarting} value */
function setRestarting(value) {
  restarting = value;
  for (const listener of listeners) listener();
}

async function useWholeRuntime() {
  call = undefined;
  call = await loadWholeEngine(say("loading-rest"));
}

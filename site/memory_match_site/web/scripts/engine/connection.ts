// The connection to the engine. If a request needs a function that the lean runtime lacks, nothing
// that the request did is kept. The engine restarts on the whole runtime, from what is stored, as
// it would after a reload.

import type { Actions, Context, Needs, Reply, Request } from "../generated/protocol.ts";
import { courseApi } from "../platform/scorm.ts";
import { readAgain, takeNewReads } from "../platform/storage.ts";
import { say } from "../ui/messages.ts";
import { offerReload } from "../ui/reload.ts";
import { loadWholeEngine } from "./loading.ts";
import { HeldBackError } from "./python.ts";

export type LeanEngine = ReturnType<typeof import("./loading.ts").loadLeanEngine>;

let call: ((request: string) => string) | undefined;
const listeners: (() => void)[] = [];
let afterRestart: () => Promise<void>;
/** Set while the engine is starting again. It stays set if that fails. */
export let restarting: Promise<void> | undefined;

/** Calls the listener when a restart begins, and when it ends. */
export function onRestartChange(listener: () => void) {
  listeners.push(listener);
}

/** `reopen` is called after a restart, to bring the new engine back to the game on screen. */
export async function openConnection(engine: LeanEngine, reopen: () => Promise<void>) {
  afterRestart = reopen;
  call = await engine;
  // A course site must hear of each result at once, since the pupil may leave at any moment.
  if (!call || courseApi) await useWholeRuntime();
}

/** Returns undefined if the request must be sent again once `restarting` is over. */
export function send(
  action: keyof Actions,
  args: unknown,
  context: Context,
): Reply | Needs | undefined {
  const request: Request = { action, args: args ?? {}, context, read: takeNewReads() };
  try {
    return JSON.parse(call?.(JSON.stringify(request)) ?? "");
  } catch (error) {
    if (!(error instanceof HeldBackError)) return crash(error);
    setRestarting(restart().catch(crash));
    return undefined;
  }
}

export function crash(error: unknown): never {
  offerReload(say("loading-crashed"));
  throw error;
}

async function restart() {
  await useWholeRuntime();
  await readAgain();
  await afterRestart();
  setRestarting(undefined);
}

function setRestarting(value: typeof restarting) {
  restarting = value;
  for (const listener of listeners) listener();
}

async function useWholeRuntime() {
  call = undefined;
  call = await loadWholeEngine(say("loading-rest"));
}

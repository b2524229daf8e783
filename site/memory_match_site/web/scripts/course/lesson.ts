// One visit to a course site's lesson, in SCORM 1.2's terms.

import type { CourseRecord } from "../generated/protocol.ts";
import type { Api } from "../platform/scorm.ts";

const NOT_ATTEMPTED = "not attempted";

export type Lesson = NonNullable<ReturnType<typeof beginLesson>>;

/**
 * Returns undefined if the course site refuses to begin the lesson.
 * @param reachable Finds out whether a request gets through to the course site just now.
 */
export function beginLesson(
  api: Api,
  reachable: () => Promise<boolean>,
  now = () => performance.now(),
) {
  /** Course sites answer with text or a boolean, and a site whose window has closed throws. */
  const call = (use: () => unknown) => {
    try {
      return String(use() ?? "");
    } catch {
      return "";
    }
  };
  const get = (name: string) => call(() => api.LMSGetValue(`cmi.${name}`));
  const set = (values: Record<string, string>) =>
    Object.entries(values)
      .map(([name, value]) => call(() => api.LMSSetValue(`cmi.${name}`, value)))
      .every((answer) => answer === "true");

  // LMSInitialize fails if a killed page left its visit open. That visit can be continued.
  if (call(() => api.LMSInitialize("")) !== "true" && !get("core.lesson_status")) return undefined;
  const began = now();
  const mode = get("core.lesson_mode");
  const readOnly = mode === "browse" || mode === "review";
  const found: CourseRecord = {
    status: get("core.lesson_status"),
    score: get("core.score.raw"),
    progress: get("suspend_data"),
  };
  /** The latest record, the last that the API took, and the last that is known to have arrived. */
  let [wanted, taken, stored] = [found, found, found];
  /** Whether every commit has arrived since the record was last sent in full. */
  let arrived = Promise.resolve(true);
  let mustResend = false;

  const hand = (record: CourseRecord) => {
    const { status, score, progress } = record;
    const accepted = set({
      ...(score !== taken.score && {
        "core.score.min": "0",
        "core.score.max": "100",
        "core.score.raw": score,
      }),
      ...(status !== taken.status && { "core.lesson_status": status }),
      ...(progress !== taken.progress && { suspend_data: progress }),
    });
    if (accepted) taken = record;
    return accepted;
  };
  const send = (record: CourseRecord) =>
    [hand(record), call(() => api.LMSCommit("")) === "true"].every(Boolean);

  // Moodle completes any lesson that finishes as "not attempted", even a preview.
  if (found.status === NOT_ATTEMPTED || found.status === "browsed") {
    wanted = { ...found, status: readOnly ? "browsed" : "incomplete" };
    hand(wanted);
  }

  return {
    found,
    /** In the modes "browse" and "review", the pupil's record must be left as it is. */
    mode: readOnly ? mode : "normal",

    /** Hand a record over, to be stored by the next commit. */
    put(record: CourseRecord) {
      wanted = record;
      hand(record);
    },

    /** Sends the record before it returns, and resolves to whether the course site has it. */
    async commit() {
      const record = wanted;
      // Suspend even a completed lesson, or the course site may forget a try that is under way.
      set({ "core.exit": "suspend", "core.session_time": timespan(now() - began) });
      // Moodle sends only what has changed since its last commit, even if that one failed.
      if (mustResend) {
        send(stepBack(stored, record));
        arrived = Promise.resolve(true);
      }
      mustResend = !send(record);
      // Offline, Moodle answers that it has stored what it could not send.
      const checks = [arrived, !mustResend && reachable()];
      arrived = Promise.all(checks).then((answers) => answers.every(Boolean));
      const whole = await arrived;
      if (whole) stored = record;
      else mustResend = true;
      return whole;
    },

    finish() {
      call(() => api.LMSFinish(""));
    },
  } as const;
}

/**
 * A record to commit first, so that everything new in `next` counts as a change again. It is the
 * stored one, with a stand-in for each value that a lesson is not allowed to set.
 */
function stepBack(stored: CourseRecord, next: CourseRecord): CourseRecord {
  const back = { ...stored };
  if (!stored.score && next.score) back.score = next.score === "0" ? "0.01" : "0";
  if (stored.status === NOT_ATTEMPTED) {
    back.status = next.status === "incomplete" ? "browsed" : "incomplete";
  }
  return back;
}

/** Formats a duration as SCORM wants it, such as 01:02:03. */
function timespan(milliseconds: number) {
  const seconds = milliseconds / 1000;
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

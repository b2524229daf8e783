// One visit to a course site's lesson, in SCORM 1.2's terms.

import type { CourseRecord } from "../generated/protocol.ts";
import type { Api } from "../platform/scorm.ts";

/** Returns undefined if the course site refuses to begin the lesson. */
export function beginLesson(api: Api, now = () => performance.now()) {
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
  /** The record as the course site now has it. */
  let held: CourseRecord = {
    status: get("core.lesson_status"),
    score: get("core.score.raw"),
    progress: get("suspend_data"),
  };

  return {
    found: held,
    /** In these modes, the pupil's record must be left as it is. */
    readOnly: ["browse", "review"].includes(get("core.lesson_mode")),

    /** Hand a record over, to be stored by the next commit. */
    put(record: CourseRecord) {
      const { status, score, progress } = record;
      const taken = set({
        ...(score !== held.score && {
          "core.score.min": "0",
          "core.score.max": "100",
          "core.score.raw": score,
        }),
        ...(status !== held.status && { "core.lesson_status": status }),
        ...(progress !== held.progress && { suspend_data: progress }),
      });
      if (taken) held = record;
      return taken;
    },

    commit() {
      // Suspend even a completed lesson, or the course site may forget which deals have been seen.
      set({ "core.exit": "suspend", "core.session_time": timespan(now() - began) });
      return call(() => api.LMSCommit("")) === "true";
    },

    finish() {
      call(() => api.LMSFinish(""));
    },
  };
}

/** Formats a duration as SCORM wants it, such as 01:02:03. */
function timespan(milliseconds: number) {
  const seconds = milliseconds / 1000;
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

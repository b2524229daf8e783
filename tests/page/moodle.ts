// A course site that behaves as Moodle's SCORM 1.2 player does, for one pupil and one activity.

import type { Api } from "../../site/memory_match_site/web/scripts/platform/scorm.ts";

type Values = Record<string, string>;

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";
const ALLOWED: Record<string, RegExp> = {
  [STATUS]: /^(passed|completed|failed|incomplete|browsed)$/,
  [SCORE]: /^(100|\d{1,2}(\.\d{1,2})?)$/,
  "cmi.suspend_data": /^.{0,4096}$/s,
};

export class Moodle {
  /** What the server holds of the latest attempt. */
  stored: Values;
  /** While "failing" the server answers with an error, and while "offline" nothing reaches it. */
  network: "up" | "failing" | "offline" = "up";
  /** The manifest's mastery score, if it has one. */
  masteryScore?: number;

  constructor(stored: Values = {}) {
    this.stored = stored;
  }

  /** Opens the activity. A new attempt can be started only once the last one is done. */
  enter({ preview = false, newAttempt = false } = {}): Api {
    const isDone = () => ["completed", "passed", "failed"].includes(this.stored[STATUS]);
    if (newAttempt && isDone()) this.stored = {};
    const mode = preview ? "browse" : isDone() ? "review" : "normal";
    const values: Values = { [STATUS]: "not attempted", ...this.stored };
    let sent = { ...values };

    // Only changes are sent, and they count as sent whatever becomes of the request.
    const commit = () => {
      const changes = Object.entries(values).filter(([name, value]) => sent[name] !== value);
      sent = { ...values };
      if (this.network === "up") Object.assign(this.stored, Object.fromEntries(changes));
      // Offline, the request is left to a beacon, which cannot report its failure.
      return String(this.network !== "failing" || !changes.length);
    };
    return {
      LMSInitialize: () => "true",
      LMSGetValue: (name) => (name === "cmi.core.lesson_mode" ? mode : (values[name] ?? "")),
      LMSSetValue(name, value) {
        if (ALLOWED[name]?.test(value) === false) return "false";
        values[name] = value;
        return "true";
      },
      LMSCommit: commit,
      LMSFinish: () => {
        if (values[STATUS] === "not attempted") values[STATUS] = "completed";
        if (mode === "normal" && this.masteryScore && values[SCORE]) {
          values[STATUS] = Number(values[SCORE]) >= this.masteryScore ? "passed" : "failed";
        }
        return commit();
      },
    };
  }
}

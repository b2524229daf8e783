import assert from "node:assert/strict";
import { test } from "node:test";
import { beginLesson } from "../../site/memory_match_site/web/scripts/course/lesson.ts";
import type { Api } from "../../site/memory_match_site/web/scripts/platform/scorm.ts";

const NEW = { status: "not attempted", score: "", progress: "" };
const DONE = { status: "completed", score: "80", progress: "moves" };

function courseSite(held: Record<string, string> = {}) {
  const values: Record<string, string> = { "cmi.core.lesson_status": NEW.status, ...held };
  const sent: Record<string, string>[] = [];
  const api: Api = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue(name, value) {
      sent.push({ [name]: value });
      return "true";
    },
    LMSCommit: () => "true",
    LMSFinish: () => "true",
  };
  return { api, takeSent: () => Object.assign({}, ...sent.splice(0)) };
}

function begin(api: Api, now?: () => number) {
  const lesson = beginLesson(api, now);
  assert.ok(lesson);
  return lesson;
}

function closed(): never {
  throw new Error("The course's window has been closed.");
}

test("a lesson begins with the record that the course site holds", () => {
  const { api } = courseSite({
    "cmi.core.lesson_status": "completed",
    "cmi.core.score.raw": "80",
    "cmi.suspend_data": "moves",
  });
  assert.deepEqual(begin(api).found, DONE);
});

test("a visit that was left open goes on, but a site that gives nothing begins no lesson", () => {
  const api = { ...courseSite().api, LMSInitialize: () => "false" };
  assert.deepEqual(begin(api).found, NEW);
  assert.equal(beginLesson({ ...api, LMSGetValue: () => "" }), undefined);
  assert.equal(beginLesson({ ...api, LMSInitialize: closed, LMSGetValue: closed }), undefined);
});

test("a lesson is read-only when it is browsed or reviewed", () => {
  const readOnly = ["browse", "review", "normal", ""].map(
    (mode) => begin(courseSite({ "cmi.core.lesson_mode": mode }).api).readOnly,
  );
  assert.deepEqual(readOnly, [true, true, false, false]);
});

test("only what has changed is sent, and a score goes with its range", () => {
  const { api, takeSent } = courseSite();
  const lesson = begin(api);
  assert.equal(lesson.put({ ...NEW, progress: "moves" }), true);
  assert.deepEqual(takeSent(), { "cmi.suspend_data": "moves" });
  lesson.put(DONE);
  assert.deepEqual(takeSent(), {
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    "cmi.core.score.raw": "80",
    "cmi.core.lesson_status": "completed",
  });
  lesson.put(DONE);
  assert.deepEqual(takeSent(), {});
});

test("a record that the site refused is sent again", () => {
  const { api, takeSent } = courseSite();
  const lesson = begin(api);
  const { LMSSetValue } = api;
  api.LMSSetValue = (name) => String(name !== "cmi.core.score.raw");
  assert.equal(lesson.put(DONE), false);
  api.LMSSetValue = LMSSetValue;
  assert.equal(lesson.put(DONE), true);
  assert.equal(takeSent()["cmi.core.score.raw"], "80");
});

test("a commit suspends the lesson, and gives the time since it began", () => {
  const { api, takeSent } = courseSite();
  let time = 5000;
  const lesson = begin(api, () => time);
  time += 3_723_900;
  assert.equal(lesson.commit(), true);
  assert.deepEqual(takeSent(), { "cmi.core.exit": "suspend", "cmi.core.session_time": "01:02:03" });
});

test("a site may answer with a boolean, and one that throws has stored nothing", () => {
  const { api } = courseSite();
  const lesson = begin(api);
  Object.assign(api, { LMSCommit: () => true });
  assert.equal(lesson.commit(), true);
  Object.assign(api, { LMSCommit: closed, LMSSetValue: closed, LMSFinish: closed });
  assert.deepEqual([lesson.put(DONE), lesson.commit()], [false, false]);
  assert.doesNotThrow(lesson.finish);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { beginLesson } from "../../site/memory_match_site/web/scripts/course/lesson.ts";
import type { Api } from "../../site/memory_match_site/web/scripts/platform/scorm.ts";
import { Moodle } from "./moodle.ts";

const NEW = { status: "not attempted", score: "", progress: "" };
const BEGUN = { status: "incomplete", score: "", progress: "move" };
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

async function reachable() {
  return true;
}

function enter(moodle: Moodle, how = {}) {
  const lesson = beginLesson(moodle.enter(how), async () => moodle.network !== "offline");
  assert.ok(lesson);
  return lesson;
}

function recordIn({ stored }: Moodle) {
  const { "cmi.core.lesson_status": status, "cmi.core.score.raw": score = "" } = stored;
  return { status, score, progress: stored["cmi.suspend_data"] ?? "" };
}

function begin(api: Api, now?: () => number) {
  const lesson = beginLesson(api, reachable, now);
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
  assert.equal(beginLesson({ ...api, LMSGetValue: () => "" }, reachable), undefined);
  assert.equal(
    beginLesson({ ...api, LMSInitialize: closed, LMSGetValue: closed }, reachable),
    undefined,
  );
});

test("a lesson is normal unless it is browsed or reviewed", () => {
  const modes = ["browse", "review", "normal", ""].map(
    (mode) => begin(courseSite({ "cmi.core.lesson_mode": mode }).api).mode,
  );
  assert.deepEqual(modes, ["browse", "review", "normal", "normal"]);
});

test("only what has changed is sent, and a score goes with its range", () => {
  const { api, takeSent } = courseSite();
  const lesson = begin(api);
  assert.deepEqual(takeSent(), { "cmi.core.lesson_status": "incomplete" });
  lesson.put(BEGUN);
  assert.deepEqual(takeSent(), { "cmi.suspend_data": "move" });
  lesson.put(DONE);
  assert.deepEqual(takeSent(), {
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    "cmi.core.score.raw": "80",
    "cmi.core.lesson_status": "completed",
    "cmi.suspend_data": "moves",
  });
  lesson.put(DONE);
  assert.deepEqual(takeSent(), {});
});

test("a record that the site refused is sent again", async () => {
  const { api, takeSent } = courseSite();
  const lesson = begin(api);
  const { LMSSetValue } = api;
  api.LMSSetValue = (name) => String(name !== "cmi.core.score.raw");
  lesson.put(DONE);
  assert.equal(await lesson.commit(), false);
  api.LMSSetValue = LMSSetValue;
  assert.equal(await lesson.commit(), true);
  assert.equal(takeSent()["cmi.core.score.raw"], "80");
});

test("a commit suspends the lesson, and gives the time since it began", async () => {
  const { api, takeSent } = courseSite({ "cmi.core.lesson_status": "incomplete" });
  let time = 5000;
  const lesson = begin(api, () => time);
  time += 3_723_900;
  assert.equal(await lesson.commit(), true);
  assert.deepEqual(takeSent(), { "cmi.core.exit": "suspend", "cmi.core.session_time": "01:02:03" });
});

test("a site may answer with a boolean, and one that throws has stored nothing", async () => {
  const { api } = courseSite();
  const lesson = begin(api);
  Object.assign(api, { LMSCommit: () => true });
  assert.equal(await lesson.commit(), true);
  Object.assign(api, { LMSCommit: closed, LMSSetValue: closed, LMSFinish: closed });
  lesson.put(DONE);
  assert.equal(await lesson.commit(), false);
  assert.doesNotThrow(lesson.finish);
});

test("neither a preview nor a visit with no move completes the lesson", () => {
  const moodle = new Moodle();
  const statuses = [true, false, true].map((preview) => {
    enter(moodle, { preview }).finish();
    return recordIn(moodle).status;
  });
  assert.deepEqual(statuses, ["browsed", "incomplete", "incomplete"]);
});

test("a finished lesson is reviewed and left as it is, until a new attempt begins", async () => {
  const moodle = new Moodle();
  const first = enter(moodle);
  first.put(DONE);
  await first.commit();
  const second = enter(moodle);
  second.finish();
  assert.deepEqual([second.mode, recordIn(moodle)], ["review", DONE]);
  const third = enter(moodle, { newAttempt: true });
  assert.deepEqual([third.mode, third.found], ["normal", NEW]);
});

for (const network of ["failing", "offline"] as const) {
  test(`a record committed while the network is ${network} arrives in the end`, async () => {
    const records = [BEGUN, DONE, { ...DONE, score: "0" }, { ...DONE, status: "passed" }];
    for (const earlier of [undefined, BEGUN, { ...DONE, status: "failed", score: "10" }]) {
      for (const record of earlier ? records.slice(1) : records) {
        const moodle = new Moodle();
        const lesson = enter(moodle);
        if (earlier) {
          lesson.put(earlier);
          await lesson.commit();
        }
        moodle.network = network;
        lesson.put(record);
        assert.deepEqual([await lesson.commit(), await lesson.commit()], [false, false]);
        moodle.network = "up";
        assert.equal(await lesson.commit(), true);
        assert.deepEqual(recordIn(moodle), record);
      }
    }
  });
}

test("a commit is not called stored while an earlier one may yet prove lost", async () => {
  const moodle = new Moodle();
  const lesson = enter(moodle);
  moodle.network = "offline";
  lesson.put(DONE);
  const lost = lesson.commit();
  moodle.network = "up";
  assert.deepEqual(await Promise.all([lost, lesson.commit()]), [false, false]);
  assert.equal(await lesson.commit(), true);
  assert.deepEqual(recordIn(moodle), DONE);
});

test("a lost record is sent again as the page closes, with no time to wait", async () => {
  const moodle = new Moodle();
  moodle.masteryScore = 80;
  const lesson = enter(moodle);
  moodle.network = "offline";
  lesson.put({ ...DONE, status: "passed" });
  await lesson.commit();
  moodle.network = "up";
  lesson.commit();
  lesson.finish();
  assert.deepEqual(recordIn(moodle), { ...DONE, status: "passed" });
});

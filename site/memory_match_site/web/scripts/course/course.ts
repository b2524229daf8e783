// Opens a package on its game and, in a course site, keeps the pupil's record there.

import type { Opened } from "../engine/address.ts";
import { askLater, game, onView, view } from "../engine/ask.ts";
import type { Credit } from "../generated/protocol.ts";
import { courseApi, packageLink } from "../platform/scorm.ts";
import { say } from "../ui/messages.ts";
import { clearNotice, showNotice } from "../ui/notice.ts";
import { beginLesson } from "./lesson.ts";

/**
 * A commit may block the page while it waits for the network, so several moves share one commit.
 */
const COMMIT_MILLISECONDS = 5000;

/** Whether this page opens its package's game, rather than the game that its address names. */
export function opensPackage() {
  const asksForGame = location.hash.slice(1).replace(/^lang=[^&]*$/, "");
  return packageLink !== undefined && Boolean(courseApi || !asksForGame);
}

export async function openPackage(): Promise<Opened> {
  const link = packageLink ?? "";
  const lesson = courseApi && beginLesson(courseApi);
  await askLater("open_package", { link, progress: lesson?.found.progress ?? "" });
  if (courseApi) joinCourse(lesson, link);
  return { undecided: null };
}

function joinCourse(lesson: ReturnType<typeof beginLesson>, link: string) {
  // Leaving the page would end the lesson.
  for (const away of document.querySelectorAll('a[href^="odds.html"]')) away.remove();
  for (const away of document.querySelectorAll("a[href]")) away.setAttribute("target", "_blank");
  if (!lesson) return showNotice(say("course-not-saving"));
  if (lesson.readOnly) showNotice(say("course-practice"));
  else keepRecord(lesson, link);
  addEventListener("pagehide", ({ persisted }) => persisted || lesson.finish());
}

function keepRecord(lesson: NonNullable<ReturnType<typeof beginLesson>>, link: string) {
  let record = lesson.found;
  let credit = "full";
  let noted = "";
  let timer = 0;
  let ended = false;
  let updating = Promise.resolve();

  const commit = () => {
    clearTimeout(timer);
    timer = 0;
    const stored = [lesson.put(record), lesson.commit()].every(Boolean);
    (stored ? clearNotice : showNotice)(say("course-not-saving"));
    if (!stored) timer = window.setTimeout(commit, COMMIT_MILLISECONDS);
  };
  const update = async () => {
    const earlier = record;
    const report = (await askLater("course_report", { link, earlier }))?.answer;
    if (!report) return;
    if (report.credit !== credit) paintCredit(report.credit, link);
    ({ record, credit } = report);
    // Pass the record on now, as the course site may close the lesson without warning this page.
    lesson.put(record);
    const urgent = record.status !== earlier.status || record.score !== earlier.score;
    if (urgent) clearTimeout(timer);
    if (urgent || !timer) timer = window.setTimeout(commit, urgent ? 0 : COMMIT_MILLISECONDS);
  };
  const note = () => {
    const moment = `${view.ticket} ${view.settings.pause} ${view.settings.muted} ${game?.gentle?.cards}`;
    if (moment === noted) return;
    noted = moment;
    // Updates run one at a time, because each report builds on the last.
    updating = updating.then(update).catch(reportError);
  };

  note();
  onView(note);
  // A hidden page may be killed with no more warning.
  document.addEventListener("visibilitychange", () => document.hidden && !ended && commit());
  addEventListener("pagehide", ({ persisted }) => {
    commit();
    ended = !persisted;
  });
}

/** Says when a game earns no credit, so that no pupil mistakes it for their homework. */
function paintCredit(credit: Credit, link: string) {
  const [practice, unscored] = [say("course-practice"), say("course-unscored")];
  clearNotice(practice);
  clearNotice(unscored);
  if (credit === "unscored") showNotice(unscored);
  if (credit !== "none") return;
  showNotice(practice, {
    label: say("course-back"),
    run: () => askLater("open_package", { link }),
  });
}

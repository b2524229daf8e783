// The language picker. The page is loaded again in the new language, on the same game.

import { linkLanguage } from "../platform/language.ts";
import { readHint, writeHint } from "../platform/local.ts";
import { canReload } from "../platform/offline.ts";
import { courseApi, packageLink } from "../platform/scorm.ts";
import { flush } from "../platform/storage.ts";
import { closeDialog, confirmFirst, openDialog, showProblem } from "../ui/dialogs.ts";
import { byId, find } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { countOnce } from "../ui/presses.ts";

const DOUBLE_TAP_MILLISECONDS = 400;

export function setUpLanguage() {
  const item = byId("open-language");
  // Leaving the page would end the lesson.
  if (courseApi) item.hidden = true;
  item.addEventListener("click", () => {
    closeDialog("menu");
    openDialog("language");
  });
  for (const button of find(".languages").querySelectorAll("button")) {
    button.addEventListener("click", () => choose(button.lang));
  }
}

async function choose(language: string) {
  const same = language === document.documentElement.lang;
  if (!same && !(await canReload())) return showProblem(say("loading-offline"));
  const safe = same || (await flush());
  if (!safe && !(await confirmFirst(say("language-unsaved"), say("language-change")))) return;
  writeHint("language", language);
  if (same) return closeDialog("language");
  const parts = location.hash.slice(1).split("&");
  const link = parts.filter((part) => part && !part.startsWith("lang="));
  // The address has to carry the language if it cannot be stored, or if a package sets its own.
  if (readHint("language") !== language || linkLanguage(packageLink)) link.push(`lang=${language}`);
  history.replaceState(history.state, "", `#${link.join("&")}`);
  // The second half of a double tap must not land on the new page's board.
  countOnce();
  setTimeout(() => location.reload(), DOUBLE_TAP_MILLISECONDS);
}

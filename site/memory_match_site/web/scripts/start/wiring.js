// Starts the engine, then wires each feature to forward input to it and paint what it says.

import { setUpAids } from "../aids/aids.js";
import { forgetBoardText, planBoardText } from "../cards/fit-text.js";
import { setUpChallenge } from "../challenge/challenge.js";
import { setUpClassResults } from "../class/results.js";
import { openPackage, opensPackage } from "../course/course.js";
import { downloadPackage } from "../course/package.js";
import { setUpDaily } from "../daily/daily.js";
import { exportDeck, setUpDecks } from "../decks/list.js";
import { offerToKeep } from "../decks/versions.js";
import { followAddress, openAddress, paintAddress } from "../engine/address.js";
import { ask, connect, happened, onView, view } from "../engine/ask.js";
import { askAboutGame, gameSetUp } from "../engine/current.js";
import { fetchRest } from "../engine/loading.js";
import { keepMigrating, migrate } from "../engine/migration.js";
import { setUpFeel } from "../feel/feel.js";
import { setUpGentle } from "../gentle/gentle.js";
import { openHandOut, setUpHandOut } from "../hand-out/sheet.js";
import { setUpMenu } from "../menu/menu.js";
import { setUpOffline } from "../menu/offline-note.js";
import { setUpNewGame } from "../new-game/sheet.js";
import { offers } from "../platform/offering.js";
import { pageData } from "../platform/page-data.js";
import { read } from "../platform/storage.js";
import { focusBoard, labelBlankCards, paintBoard } from "../play/board.js";
import { paintCommentary } from "../play/commentary.js";
import { setUpDeal } from "../play/deal.js";
import { paintAchievements, paintEnding, setUpEnding } from "../play/ending.js";
import { listenForPlay } from "../play/input.js";
import { cardElements } from "../play/layout.js";
import { loadBoardMedia } from "../play/media.js";
import { paintScores } from "../play/scores.js";
import { keepTime, setUpTimer } from "../play/timer.js";
import { showReadiness } from "../play/waiting.js";
import { setUpRecords } from "../records/records.js";
import { paintParts } from "../review/parts.js";
import { setUpReview } from "../review/review.js";
import { setUpSound } from "../sound/sound.js";
import { setUpTeams } from "../teams/teams.js";
import { setUpDialogs } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { showHomeScreenHints } from "../ui/home-screen.js";
import { say } from "../ui/messages.js";
import { clearNotice } from "../ui/notice.js";
import { guardPresses } from "../ui/presses.js";

const HEAD_START_MILLISECONDS = 5000;

/** @param {import("../engine/connection.js").LeanEngine} engine */
export async function start(engine) {
  const loading = Promise.all([connect(engine), read(pageData.readAtStart)]);
  guardPresses();
  setUpDialogs();
  setUpMenu();
  showHomeScreenHints();
  find("#dismiss").addEventListener("click", () => {
    clearNotice();
    focusBoard();
  });
  // A page's first number format takes several frames to load, so it does that during the download.
  setTimeout(() => view || labelBlankCards());
  await loading;
  // An error from elsewhere, such as a browser extension, may have raised a false alarm.
  clearNotice(say("loading-failed"));

  await migrate();
  onView(paintBoard, paintScores, paintCommentary, paintEnding, paintAddress, keepTime, prepare);
  onView(paintParts);
  setUpGentle();
  setUpFeel();
  if (offers("daily")) setUpDaily();
  setUpChallenge();
  setUpSound();
  setUpAids();
  setUpTeams();
  const cardsShown = cardElements();
  followAddress(offerToKeep);
  const opened = opensPackage() ? await openPackage() : await openAddress();
  // The learning aids may withdraw an early tap, and its card must be ready to be heard.
  await gameSetUp;
  const tapped = cardsShown.findIndex((card) => card.hasAttribute("data-pending"));
  cardsShown[tapped]?.removeAttribute("data-pending");
  if (opened && tapped >= 0) ask("early_tap", { card: tapped, cards: cardsShown.length });
  if (opened) offerToKeep(opened);

  listenForPlay();
  setUpTimer();
  setUpEnding();
  setUpDeal();
  setUpNewGame();
  setUpReview();
  if (offers("records")) setUpRecords(paintAchievements);
  if (offers("editor")) setUpDecks(openHandOut);
  if (offers("hand_out")) setUpHandOut({ downloadPackage, saveAsFile: exportDeck });
  if (offers("class_results")) setUpClassResults();
  for (const control of document.querySelectorAll("[data-needs-engine]")) {
    control.removeAttribute("disabled");
  }
  showReadiness();
  keepMigrating();
  // The rest gets a head start, so that the service worker finds it in the browser's cache.
  const late = new Promise((resolve) => setTimeout(resolve, HEAD_START_MILLISECONDS));
  await Promise.race([fetchRest(), late]);
  setUpOffline();
}

/**
 * Once a game is on screen, get ready what its later taps will need.
 * @type {import("../engine/ask.js").Painter}
 */
function prepare(_view, outcomes) {
  if (!happened(outcomes, "opened")) return;
  forgetBoardText();
  setTimeout(async () => {
    const dealt = await askAboutGame("prepare");
    if (!dealt) return;
    planBoardText(dealt.texts, cardElements()[0]);
    loadBoardMedia(dealt);
  });
}

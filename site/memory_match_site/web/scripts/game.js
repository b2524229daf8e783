// The game page: start the engine, then forward input to it and paint what it says.

import { loadDeckPictures, onPictures } from "./cards/picture-store.js";
import { setUpDecks } from "./decks/list.js";
import { followAddress, openAddress, paintAddress } from "./engine/address.js";
import { ask, connect, happened, onView, view } from "./engine/ask.js";
import { loadEngine } from "./engine/loading.js";
import { setUpMenu } from "./menu/menu.js";
import { keepOffline } from "./platform/offline.js";
import { focusBoard, labelBlankCards, paintBoard, repaintFaces } from "./play/board.js";
import { paintCommentary } from "./play/commentary.js";
import { setUpDeal } from "./play/deal.js";
import { paintEnding, setUpEnding } from "./play/ending.js";
import { listenForPlay } from "./play/input.js";
import { board, cardElements } from "./play/layout.js";
import { paintScores } from "./play/scores.js";
import { keepTime, setUpTimer } from "./play/timer.js";
import { setUpRecords } from "./records/records.js";
import { setUpReview } from "./review/review.js";
import { setUpDialogs } from "./ui/dialogs.js";
import { find } from "./ui/dom.js";
import { showHomeScreenHints } from "./ui/home-screen.js";
import { say } from "./ui/messages.js";
import { clearNotice } from "./ui/notice.js";
import { guardPresses } from "./ui/presses.js";

async function start() {
  const loading = loadEngine();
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
  connect(await loading);
  // An error from elsewhere, such as a browser extension, may have raised a false alarm.
  clearNotice(say("loading-failed"));

  const cardsShown = cardElements();
  const tapped = cardsShown.findIndex((card) => card.hasAttribute("data-pending"));
  cardsShown[tapped]?.removeAttribute("data-pending");
  onView(paintBoard, paintScores, paintCommentary, paintEnding, paintAddress, keepTime, prepare);
  const opened = openAddress();
  if (opened && tapped >= 0) ask("early_tap", { card: tapped, cards: cardsShown.length });

  onPictures(repaintFaces);
  listenForPlay();
  followAddress();
  setUpTimer();
  setUpEnding();
  setUpDeal();
  setUpReview();
  setUpRecords();
  setUpDecks();
  for (const control of document.querySelectorAll("[data-needs-engine]")) {
    control.removeAttribute("disabled");
  }
  board.setAttribute("aria-busy", "false");
  keepOffline();
}

/**
 * Once a game is on screen, get ready what its later taps will need.
 * @type {import("./engine/ask.js").Painter}
 */
function prepare(_view, outcomes) {
  if (!happened(outcomes, "opened")) return;
  setTimeout(async () => {
    const pictures = ask("prepare")?.answer ?? [];
    await loadDeckPictures(view.deck.id, pictures);
  });
}

// The inline script shows the message for any error that comes before the board is ready.
start().catch(reportError);

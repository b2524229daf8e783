// The menu, and How to play. Both open before the engine is ready.

import { ask, askLater, happened, onView, view } from "../engine/ask.ts";
import { askAboutGame } from "../engine/current.ts";
import type { Pause, UnfinishedGame } from "../generated/protocol.ts";
import { boardName, dailyName, modeName } from "../labels/names.ts";
import { offers } from "../platform/offering.ts";
import { closeDialog, openDialog } from "../ui/dialogs.ts";
import { byId, find, html } from "../ui/dom.ts";
import { dotted, say } from "../ui/messages.ts";
import { offerFullScreen } from "./full-screen.ts";
import { offerGameLeft } from "./game-left.ts";
import { setUpLanguage } from "./language.ts";

const GAMES_AT_A_TIME = 30;

export function setUpMenu() {
  byId("open-rules").addEventListener("click", () => {
    closeDialog("menu");
    openDialog("rules");
  });
  byId("open-menu").addEventListener("click", () => {
    if (view) paintMenu();
    openDialog("menu");
  });
  byId("open-daily").addEventListener("click", () => {
    closeDialog("menu");
    askLater("open_daily");
  });
  byId("pause").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    ask("change_settings", { changes: { pause: target.value as Pause } });
  });
  onView(({ settings }, outcomes) => happened(outcomes, "opened") && showPause(settings.pause));
  setUpLanguage();
  offerGameLeft();
  offerFullScreen();
  offerToInstall();
}

function showPause(pause: Pause) {
  find(`#pause [value=${pause}]`, HTMLInputElement).checked = true;
}

async function paintMenu() {
  showPause(view.settings.pause);
  byId("unfinished").hidden = true;
  await paintUnfinished(GAMES_AT_A_TIME);
  if (offers("daily")) paintDaily();
}

async function paintUnfinished(count: number) {
  // Ask for one extra game, to learn whether there are older ones.
  const games = (await askAboutGame("unfinished_games", { limit: count + 1 })) ?? [];
  const items = games.slice(0, count).map(unfinishedItem);
  const older = byId("older-games");
  byId("unfinished").hidden = !games.length;
  find("#unfinished .menu").replaceChildren(...items);
  older.hidden = games.length <= count;
  older.onclick = async () => (await paintUnfinished(count + GAMES_AT_A_TIME))[count]?.focus();
  return items;
}

async function paintDaily() {
  const daily = await askLater("daily_standing");
  if (!daily) return;
  const { score, finished, streak } = daily.answer;
  const board = boardName(daily.answer.pairs);
  const unscored = finished ? say("menu-daily-replayed") : say("menu-daily-about", { board });
  find("#open-daily small").textContent = [
    score === null ? unscored : say("menu-daily-done", { turns: score }),
    ...(streak ? [say("ending-streak", { count: streak })] : []),
  ].join(" · ");
}

function unfinishedItem(game: UnfinishedGame) {
  const { title, daily, pairs, found, deal, id, replay } = game;
  const name = [
    title,
    boardName(pairs),
    daily ? dailyName(daily) : modeName(game.mode, game.level),
    replay && say("deal-replay-mark"),
  ];
  const about = say("menu-unfinished-about", { deal: String(deal), found, pairs });
  const heading = html("b", {}, dotted(name));
  const text = html("span", {}, heading, " ", html("small", {}, about));
  const item = html("button", { type: "button", class: "item" }, text);
  item.addEventListener("click", () => {
    closeDialog("menu");
    askLater("resume", { game: id });
  });
  return item;
}

function offerToInstall() {
  const button = byId("install");
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the board.
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      (event as Event & { prompt(): void }).prompt();
    };
  });
}

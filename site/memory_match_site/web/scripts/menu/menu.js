// The menu, and How to play. Both open before the engine is ready.

import { boardName, modeName } from "../cards/names.js";
import { openLink } from "../engine/address.js";
import { ask, askWithRecords, onView, view } from "../engine/ask.js";
import { closeDialog, openDialog } from "../ui/dialogs.js";
import { find, html } from "../ui/dom.js";
import { say } from "../ui/messages.js";

/**
 * @typedef {import("../engine/types.js").Kind &
 *   {deal: number, title: string, found: number, daily: boolean, link: string}} Unfinished
 */

export function setUpMenu() {
  find("#open-rules").addEventListener("click", () => openDialog("rules"));
  find("#open-menu").addEventListener("click", () => {
    if (view) paintMenu();
    openDialog("menu");
  });
  find("#open-daily").addEventListener("click", () => {
    closeDialog("menu");
    ask("open_daily");
  });
  find("#pause").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) ask("set_pause", { pause: target.value });
  });
  onView(({ pause }, previous) => {
    if (pause !== previous?.pause) find(`#pause [value=${pause}]`, HTMLInputElement).checked = true;
  });
  offerToInstall();
}

function paintMenu() {
  const { score, finished, streak } = askWithRecords("daily_standing").answer;
  const unscored = say(finished ? "menu-daily-replayed" : "menu-daily-about");
  find("#open-daily small").textContent = [
    score === null ? unscored : say("menu-daily-done", { turns: score }),
    ...(streak ? [say("ending-streak", { count: streak })] : []),
  ].join(" · ");
  /** @type {Unfinished[]} */
  const games = ask("unfinished_games").answer;
  find("#unfinished").hidden = !games.length;
  find("#unfinished .menu").replaceChildren(...games.map(unfinishedItem));
}

/** @param {Unfinished} game */
function unfinishedItem(game) {
  const { title, daily, pairs, found, deal, link } = game;
  const name = [title, boardName(pairs), daily ? say("deal-daily-mark") : modeName(game)];
  const about = say("menu-unfinished-about", { deal: String(deal), found, pairs });
  const heading = html("b", {}, name.filter(Boolean).join(" · "));
  const text = html("span", {}, heading, " ", html("small", {}, about));
  const item = html("button", { type: "button", class: "item" }, text);
  item.addEventListener("click", () => {
    closeDialog("menu");
    openLink(link);
  });
  return item;
}

function offerToInstall() {
  const button = find("#install");
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the board.
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      /** @type {Event & {prompt(): void}} */ (event).prompt();
    };
  });
}

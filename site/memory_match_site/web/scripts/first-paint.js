// Inlined after the board: shapes it for the game that is coming, and holds the first tap.

import { gridOf } from "./cards/grid.js";
import { themeCalled } from "./cards/themes.js";
import { paintMasthead } from "./cards/titles.js";
import { readLaunchHint } from "./platform/local.js";
import { dropManifestOnDisk } from "./platform/offline.js";
import { pageData } from "./platform/page-data.js";
import { board, layOut } from "./play/layout.js";
import { find } from "./ui/dom.js";
import { sayFirstWords } from "./ui/first-words.js";
import { offerReload } from "./ui/reload.js";

const words = sayFirstWords();
const loading = () => board.matches('[aria-busy="true"]:not([data-waiting])');

dropManifestOnDisk();

// This is only a guess, for the first paint. The engine reads the address properly.
const { home, offering } = pageData.engine;
const opening = new URLSearchParams(pageData.opening);
const address = new URLSearchParams(location.hash.slice(1));
address.delete("lang");
const asked = new URLSearchParams(address.toString() || readLaunchHint());
const link = asked.toString() && isOffered(asked) ? asked : opening;
const deck = link.has("cards") ? "" : (link.get("deck") ?? home);
const known = builtIn(deck) ?? { ...pageData.decks.shapes, drawn: false, look: "words" };
const usualPairs = (deck === home && offering.pairs) || known.default_pairs;
const pairs = gridOf(Number(link.get("pairs"))) ? Number(link.get("pairs")) : usualPairs;
/** @type {import("./engine/protocol.js").ModeView[]} */
const modes = pageData.modes;
/** @param {string | null} wanted */
const modeCalled = (wanted) => modes.find(({ name }) => name === wanted);
const mode = modeCalled(link.get("mode") ?? "solo") ?? modeCalled(offering.mode) ?? modes[0];
const teams = mode.teams && (link.get("teams") ?? (!link.has("mode") && offering.teams));
const seats = Math.max(mode.seats.length, Number(teams) || 0);
const roles = Array.from(
  { length: Math.min(seats, words.seats.team.length) },
  (_, seat) => mode.seats[seat] ?? "team",
);
const names = roles.map((role, seat) => words.seats[role][seat]);
layOut({ deck: known, pairs, mode }, names);
// Else the menu would stand in the padlock's place, and open, until the engine had started.
const locked = mode.gentle && new URLSearchParams(readLaunchHint()).has("locked");
find("#play-area").toggleAttribute("data-controls-locked", locked);
paintMasthead(known.title);
find("#deal-number").textContent = link.get("deal")?.match(/^\d{1,10}$/)?.[0] ?? "";
find("#note").textContent = words.loading;

board.addEventListener("click", ({ target }) => {
  if (loading() && target instanceof Element && !board.querySelector("[data-pending]")) {
    target.closest("[data-card]")?.setAttribute("data-pending", "");
  }
});

addEventListener("hashchange", () => {
  board.querySelector("[data-pending]")?.removeAttribute("data-pending");
});

// The main script cannot report that it is missing, or that this browser cannot read it.
addEventListener(
  "error",
  ({ target }) => {
    // That script tries again for the ones that it adds itself.
    const script = target instanceof HTMLScriptElement ? target : document.currentScript;
    const added = script instanceof HTMLScriptElement && !script.defer;
    if (!loading() || added || target instanceof HTMLLinkElement) return;
    offerReload(words.failed);
    find("#progress").hidden = true;
    find("#note").textContent = "";
  },
  true,
);

/** @param {URLSearchParams} parts */
function isOffered(parts) {
  const deck = parts.get("deck") ?? home;
  const here = !parts.has("cards") && builtIn(deck);
  const hasMode = !parts.has("mode") || offering.modes.includes(parts.get("mode"));
  const withheld = offering.withheld.includes(here ? deck : deck.replace(/-words-.*/, "-words"));
  return hasMode && (here || offering.editor) && !withheld;
}

/** @param {string} name */
function builtIn(name) {
  const { like = name, title } = themeCalled(name) ?? {};
  if (!Object.hasOwn(pageData.decks, like)) return undefined;
  return { ...pageData.decks[like], ...(title && { title }) };
}

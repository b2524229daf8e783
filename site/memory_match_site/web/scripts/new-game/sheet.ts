// The New game sheet: cards, size and mode, chosen from pictures. Nothing changes until Play.

import { askLater, view } from "../engine/ask.ts";
import type { DeckList, Level, ListedDeck } from "../generated/protocol.ts";
import { loadMedia } from "../platform/media.ts";
import { offers } from "../platform/offering.ts";
import { pageData } from "../platform/page-data.ts";
import { closeDialog, openDialog } from "../ui/dialogs.ts";
import { byId, find } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { fillTeamFields, showTeamFields, typedTeamNames } from "../ui/team-fields.ts";
import { deckPick, sizePick } from "./picks.ts";

const SMALL_PAIRS = [4, 6];
const GENTLE_PAIRS = [2, 3, 4, 6, 8];
const GENTLE_START = 4;
const FEW_DECKS = 4;

const sheet = byId("new-game");
const allSizes = byId("all-sizes");
const wordsLanguage = byId("words-language");
const teamFields = find("#team-picks .team-fields");
let listed: DeckList;
/** The size last asked for. It is chosen again as soon as the chosen deck has enough pairs. */
let wanted = 0;
let sizeTouched = false;

const radios = (name: string) =>
  [...sheet.querySelectorAll(`input[name=${name}]`)] as HTMLInputElement[];

const chosen = (name: string) => radios(name).find(({ checked }) => checked)?.value ?? "";

function choose(name: string, value: string | number) {
  for (const radio of radios(name)) radio.checked = radio.value === String(value);
}

export function setUpNewGame() {
  byId("open-new-game").addEventListener("click", open);
  byId("start-game").addEventListener("click", play);
  sheet.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) follow(target);
  });
  wordsLanguage.addEventListener("change", changeLanguage);
  sheet.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement))
      return;
    // Otherwise the same press would activate the button that gets the focus back.
    event.preventDefault();
    if (!event.repeat) play();
  });
  allSizes.addEventListener("click", () => {
    allSizes.setAttribute("aria-expanded", String(!showsAllSizes()));
    paintSizes();
  });
}

async function open() {
  const reply = await askLater("list_decks", { covers: true });
  if (!reply) return;
  listed = reply.answer;
  await loadMedia(listed.decks.flatMap(({ cover }) => cover.flatMap((f) => f.picture || [])));
  if (!radios("game-pairs").length) {
    byId("size-picks").append(...Object.keys(pageData.grids).map(Number).map(sizePick));
  }
  wordsLanguage.value = listed.words_language;
  const withWords = readyMade().some(({ words }) => words.id === view.deck.id);
  choose("theme-kind", withWords ? "words" : "pictures");
  choose("game-mode", view.mode.name);
  choose("game-level", view.level || pageData.defaultLevel);
  choose("game-teams", view.teams);
  fillTeamFields(teamFields, view.team_names);
  paintTeams();
  wanted = view.pairs;
  sizeTouched = false;
  allSizes.setAttribute("aria-expanded", "false");
  paintDecks(view.deck.id);
  paintSizes();
  byId("level-picks").hidden = !view.mode.has_computer;
  openDialog("new-game");
  showChosenDeck();
}

/** Updates the rest of the sheet after a radio button has been chosen. */
function follow({ name, value }: HTMLInputElement) {
  if (name === "game-pairs") {
    wanted = Number(value);
    sizeTouched = true;
    return;
  }
  if (name === "theme-kind") {
    // This switch only applies to themes, so if another deck is chosen, choose the first theme.
    paintDecks(readyMade()[Math.max(0, chosenTheme())][kind()].id);
    showChosenDeck();
  }
  if (name === "game-mode") {
    const { gentle, has_computer } = mode();
    const tooLarge = gentle && !view.mode.gentle && view.pairs > GENTLE_START;
    if (!sizeTouched) wanted = tooLarge ? GENTLE_START : view.pairs;
    byId("level-picks").hidden = !has_computer;
    if (has_computer) byId("level-picks").scrollIntoView({ block: "nearest" });
  }
  if (name === "game-mode" || name === "game-teams") {
    paintTeams();
    if (mode().teams) byId("team-picks").scrollIntoView({ block: "nearest" });
  }
  paintSizes();
}

async function changeLanguage() {
  const words_language = wordsLanguage.value;
  const reply = await askLater("list_decks", { covers: true, words_language });
  if (!reply || words_language !== wordsLanguage.value) return;
  const theme = Math.max(0, chosenTheme());
  listed = reply.answer;
  paintDecks(readyMade()[theme][kind()].id);
  showChosenDeck();
  paintSizes();
}

/** The decks that can be played both as identical pictures and as pictures with words. */
function readyMade() {
  return listed.shapes ? [listed.shapes, ...listed.themes] : listed.themes;
}

/** The chosen deck's index in `readyMade()`, or -1. */
function chosenTheme() {
  const id = chosen("game-deck");
  return readyMade().findIndex(({ twins, words }) => [twins.id, words.id].includes(id));
}

function paintTeams() {
  byId("team-picks").hidden = !mode().teams;
  showTeamFields(teamFields, Number(chosen("game-teams")));
}

/** Paints the decks, and selects the one with this id. */
function paintDecks(id: string) {
  const themes = listed.themes.map((theme) => ({ deck: theme[kind()], title: theme.twins.title }));
  const shapes = listed.shapes?.[kind()];
  const others = listed.decks.map((deck) =>
    deck.title ? { deck, title: deck.title } : { deck: shapes ?? deck, title: say("decks-shapes") },
  );
  // The site's decks, the player's decks and the shapes come first, then themes, then examples.
  const featured = others.filter(({ deck }) => listed.featured.includes(deck.id));
  const early = [
    ...new Set([...featured, ...others.filter(({ deck }) => deck.own || deck === shapes)]),
  ];
  const all = [...early, ...themes, ...others.filter((each) => !early.includes(each))];
  sheet.toggleAttribute("data-few-decks", all.length <= FEW_DECKS);
  sheet.style.setProperty("--decks", String(all.length));
  byId("card-picks").hidden = all.length === 1 && !readyMade().length && !offers("editor");
  byId("words-in").hidden = kind() !== "words" || wordsLanguage.length < 2;
  const picked = all.find(({ deck }) => deck.id === id) ?? all[0];
  byId("deck-picks").replaceChildren(
    ...all.map((each) => deckPick(each.deck, each.title, each === picked)),
  );
}

/** On a small screen the decks are a strip that scrolls sideways. */
function showChosenDeck() {
  const strip = byId("deck-picks");
  const tile = find(".pick:has(:checked)", HTMLElement, strip);
  strip.scrollLeft = tile.offsetLeft - (strip.clientWidth - tile.offsetWidth) / 2;
}

function paintSizes() {
  const most = deck().max_pairs;
  const pairs = Math.min(wanted, most);
  const usual: number[] = mode().gentle
    ? GENTLE_PAIRS
    : [...SMALL_PAIRS, ...pageData.standardPairs];
  const suggested = [pairs, ...usual.map((size) => Math.min(size, most))];
  choose("game-pairs", pairs);
  for (const radio of radios("game-pairs")) {
    const size = Number(radio.value);
    const shown = size <= most && (showsAllSizes() || suggested.includes(size));
    radio.parentElement?.toggleAttribute("hidden", !shown);
  }
}

async function play() {
  const board = { deck: chosen("game-deck"), pairs: Number(chosen("game-pairs")) };
  const level = chosen("game-level") as Level;
  const names = typedTeamNames(teamFields);
  const started = await askLater("new_game", { ...board, mode: mode().name, level, names });
  if (started) closeDialog("new-game");
}

function showsAllSizes() {
  return allSizes.getAttribute("aria-expanded") === "true";
}

function kind() {
  return chosen("theme-kind") === "words" ? "words" : "twins";
}

function deck(): ListedDeck {
  const all = [...listed.decks, ...readyMade().map((theme) => theme[kind()])];
  return all.find(({ id }) => id === chosen("game-deck")) ?? all[0];
}

function mode() {
  const { modes } = pageData;
  return modes.find(({ name }) => name === chosen("game-mode")) ?? modes[0];
}

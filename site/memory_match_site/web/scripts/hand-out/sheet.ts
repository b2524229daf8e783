// The Hand out sheet: a few choices, and every way to give a deck to a class.

import { askLater } from "../engine/ask.ts";
import type { Actions, HandOut, Level, ModeName } from "../generated/protocol.ts";
import { openDialog, tell } from "../ui/dialogs.ts";
import { byId, find, html, type IdOf } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { copyField, hasShareSheet, share } from "../ui/share.ts";
import { paintLink, siteAddress } from "./link.ts";
import { clearPaper, printCards } from "./paper.ts";

type Choices = Omit<Actions["hand_out"]["args"], "deck" | "site">;
type DownloadPackage = (
  game: {
    deck: string;
    pairs: number | null;
    mode: ModeName;
    level: Level | "";
    deal: number | null;
    lang: string;
  },
  report: (message: string, problem?: boolean) => void,
) => Promise<unknown>;

type Savers = { downloadPackage: DownloadPackage; saveAsFile: () => unknown };

const modeField = byId("hand-out-mode");
const sizeField = byId("hand-out-size");
const dealField = byId("hand-out-deal");
const languageField = byId("hand-out-language");
const numberField = byId("hand-out-number");

/** The choices made for each deck, so that the sheet opens again as it was left. */
const remembered = new Map<string, Choices>();
let shown: { deck: string; sheet: HandOut };
let savers: Savers;

setUp();

function setUp() {
  const link = find("#hand-out-link input", HTMLInputElement);
  byId("hand-out-choices").addEventListener("change", choose);
  onClick("enlarge-code", () => openDialog("large-code"));
  onClick("copy-link", () => copy(link));
  onClick("share-link", () => share(link.value, report));
  onClick("copy-embed", () => copy(find("#hand-out-embed input", HTMLInputElement)));
  onClick("hand-out-file", () => savers.saveAsFile());
  onClick("save-zip", () => {
    const { sizes, deal } = shown.sheet;
    const pairs = sizes.length ? shown.sheet.pairs : null;
    return savers.downloadPackage(
      { deck: shown.deck, pairs, deal, lang: languageField.value, ...modeOf(modeField.value) },
      report,
    );
  });
  onClick("print-cards", () => printCards(shown.deck, byId("print-backs").checked));
  byId("hand-out").addEventListener("close", clearPaper);
}

export async function openHandOut(deck: string, given: Savers) {
  savers = given;
  if (!(await show(deck, remembered.get(deck) ?? modeOf(modeField.options[0].value)))) return;
  const hosted = Boolean(siteAddress());
  byId("zip-about").textContent = hosted
    ? say("hand-out-zip-about")
    : say("hand-out-zip-from-disk");
  byId("save-zip").hidden = !hosted;
  byId("share-link").hidden = !hasShareSheet();
  // The choices only affect the link and the zip, and a page on disk offers neither.
  byId("hand-out-choices").hidden = !hosted;
  openDialog("hand-out");
}

async function choose() {
  tell("hand-out", "");
  const choices = {
    ...modeOf(modeField.value),
    lang: languageField.value,
    pairs: Number(sizeField.value),
    same_deal: dealField.value === "same",
    typed_deal: numberField.value,
  };
  // After a bad deal number, the fields go back to what the link still says.
  if (!(await show(shown.deck, choices))) paintChoices();
}

/** Resolves to false if the engine refuses the choices. */
async function show(deck: string, choices: Choices): Promise<boolean> {
  const sheet = (await askLater("hand_out", { deck, site: siteAddress(), ...choices }))?.answer;
  if (!sheet) return false;
  remembered.set(deck, choices);
  shown = { deck, sheet };
  paintChoices();
  paintLink(sheet);
  return true;
}

function paintChoices() {
  const { sizes, pairs, deal } = shown.sheet;
  const { mode, level, teams, lang = "", typed_deal } = remembered.get(shown.deck) ?? {};
  modeField.value = `${mode} ${level}${teams ? ` ${teams}` : ""}`;
  languageField.value = lang;
  // Learn has no size or deal. Their fields keep their values, for when another mode is chosen.
  for (const field of [sizeField, dealField, numberField]) {
    field.parentElement?.toggleAttribute("hidden", !sizes.length);
  }
  if (!sizes.length) return;
  if (sizeField.length !== sizes.length) {
    sizeField.replaceChildren(
      ...sizes.map((count) => html("option", { value: count }, say("common-pairs", { count }))),
    );
  }
  sizeField.value = String(pairs);
  dealField.value = deal === null ? "new" : "same";
  numberField.value = String(deal ?? typed_deal);
  numberField.parentElement?.toggleAttribute("hidden", deal === null);
}

/** Parses the value of one of the mode field's options. */
function modeOf(option: string) {
  const [mode, level, teams] = option.split(" ") as [ModeName, Level | "", string?];
  return { mode, level, ...(teams && { teams: Number(teams) }) };
}

async function copy(field: HTMLInputElement) {
  report((await copyField(field)) ? say("hand-out-copied") : say("hand-out-selected"));
}

function report(message: string, problem = false) {
  tell("hand-out", message, { problem });
}

function onClick(id: IdOf<"button">, act: () => unknown) {
  byId(id).addEventListener("click", act);
}

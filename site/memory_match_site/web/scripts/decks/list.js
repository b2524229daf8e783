// The Cards dialog: playing, sending, importing and deleting decks.

import { fetchPictures, holdPictures, picturesById } from "../cards/picture-store.js";
import { fullAddress } from "../engine/address.js";
import { ask, explain, view } from "../engine/ask.js";
import { onDisk } from "../platform/offline.js";
import { pageData } from "../platform/page-data.js";
import { closeDialog, complain, confirmFirst, openDialog, tell } from "../ui/dialogs.js";
import { find, html } from "../ui/dom.js";
import { download, onFiles, sizeProblem } from "../ui/files.js";
import { say } from "../ui/messages.js";
import { share } from "../ui/share.js";
import { pictureIds } from "./draft.js";
import { openEditor, setUpEditor } from "./editor.js";
import { PictureProblem, redrawn } from "./pictures.js";
import { listDecks, removeDeck, saveDeck } from "./saving.js";

/** @typedef {import("./saving.js").Listed} Listed */

export function setUpDecks() {
  const picker = find("#deck-file", HTMLInputElement);
  find("#open-cards").addEventListener("click", () => {
    closeDialog("menu");
    paint();
    openDialog("decks");
  });
  find("#make-deck").addEventListener("click", () => openEditor());
  find("#import-deck").addEventListener("click", () => picker.click());
  onFiles(picker, ([file]) => importDeck(file));
  setUpEditor((key, stored) => showNew(key, { stored }));
}

/** @param {string} [first] The key of a deck to put at the top. */
function paint(first) {
  const decks = listDecks().sort((a, b) => Number(b.key === first) - Number(a.key === first));
  find("#deck-list").replaceChildren(...decks.map(item));
  return decks;
}

/**
 * @param {string} key
 * @param {{stored: boolean, imported?: boolean}} outcome
 */
function showNew(key, { stored, imported }) {
  const [{ title }] = paint(key);
  openDialog("decks");
  find("#deck-list button").focus();
  if (stored) tell("decks", say(imported ? "decks-imported" : "decks-saved", { title }));
  else complain("decks", say("decks-not-saved", { title }));
}

/** @param {Listed} deck */
function item(deck) {
  const title = deck.title || say("decks-shapes");
  /** @type {(text: string, label: string, act: (deck: Listed) => unknown, look?: string) => Node} */
  const button = (text, label, act, look = "plain") => {
    const made = html(
      "button",
      { type: "button", class: `button ${look}`, "aria-label": label },
      text,
    );
    made.addEventListener("click", () => act(deck));
    return made;
  };
  const about = [
    say("common-pairs", { count: deck.count }),
    deck.own &&
      new Date(deck.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    deck.id === view.deck && say("decks-playing"),
  ];
  const more = deck.own
    ? [
        button(say("decks-edit"), say("decks-edit-label", { title }), edit),
        button(say("decks-link"), say("decks-link-label", { title }), sendLink),
        button(say("decks-export"), say("decks-export-label", { title }), exportDeck),
        button(say("decks-remove"), say("decks-remove-label", { title }), remove, "plain danger"),
      ]
    : deck.editable
      ? [button(say("decks-copy"), say("decks-copy-label", { title }), edit)]
      : [];
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("h3", {}, html("bdi", {}, title)),
      html("p", { class: "quiet" }, about.filter(Boolean).join(" · ")),
    ),
    button(say("decks-play"), say("decks-play-label", { title }), play, ""),
    more.length > 0 && html("div", { class: "buttons" }, ...more),
  );
}

/** @param {Listed} deck */
function play({ key }) {
  const { refusal } = ask("play_deck", { key });
  if (refusal) complain("decks", explain(refusal));
  else closeDialog("decks");
}

/**
 * A deck with its pictures on hand, or undefined if another tab has deleted it.
 * @param {Listed} deck
 * @returns {Promise<import("./draft.js").Draft | undefined>}
 */
async function readDeck({ key, id }) {
  const { answer: draft, refusal } = ask("read_deck", { key });
  if (refusal) complain("decks", explain(refusal));
  else if (pictureIds(draft).length) await fetchPictures(id);
  return draft ?? undefined;
}

/** @param {Listed} deck */
async function edit(deck) {
  const draft = await readDeck(deck);
  if (draft) await openEditor({ ...draft, replaces: deck.own ? deck.key : undefined });
}

/** @param {Listed} deck */
async function sendLink(deck) {
  const link = onDisk ? null : ask("deck_link", { key: deck.key }).answer;
  if (link) {
    const about = say("decks-link-about", { deal: String(view.deal) });
    return share(fullAddress(link), (message) => tell("decks", `${message} ${about}`));
  }
  const why = say(onDisk ? "decks-link-from-disk" : "decks-link-impossible");
  if (await confirmFirst(why, say("decks-export"), { harmless: true })) await exportDeck(deck);
}

/** @param {Listed} deck */
async function exportDeck(deck) {
  const draft = await readDeck(deck);
  if (!draft) return;
  const pictures = picturesById(pictureIds(draft));
  if (Object.keys(pictures).length < pictureIds(draft).length) {
    return complain("decks", say("decks-pictures-lost"));
  }
  download(
    say("decks-file", { title: deck.title }),
    ask("export_deck", { key: deck.key, pictures }).answer,
  );
}

/** @param {Listed} deck */
async function remove({ key, title }) {
  if (!(await confirmFirst(say("decks-confirm-remove", { title }), say("decks-remove")))) return;
  await removeDeck(key);
  paint();
  find("#make-deck").focus();
  tell("decks", say("decks-removed", { title }));
}

/** @param {File} file */
async function importDeck(file) {
  const tooLarge = sizeProblem(file, pageData.limits.deckMegabytes);
  if (tooLarge) return complain("decks", tooLarge);
  const { answer, refusal } = ask("read_deck_file", { text: await file.text() });
  if (refusal) return complain("decks", explain(refusal));
  /** @type {{draft: import("./draft.js").Draft, pictures: Record<string, string>}} */
  const { draft, pictures } = answer;
  try {
    // A file may come from anywhere, so its pictures are treated like any other photo.
    for (const id of pictureIds(draft)) {
      const name = draft.rows.flat().find((cell) => cell.picture === id)?.text ?? id;
      pictures[id] = await redrawn(pictures[id], name);
    }
  } catch (error) {
    if (error instanceof PictureProblem) return complain("decks", error.message);
    throw error;
  }
  holdPictures(pictures);
  const saved = await saveDeck(draft);
  if ("refusal" in saved) complain("decks", explain(saved.refusal));
  else showNew(saved.key, { stored: saved.stored, imported: true });
}

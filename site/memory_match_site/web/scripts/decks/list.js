// The Cards dialog: playing, sending, importing and deleting decks.

import { fetchPictures, holdPictures, picturesById } from "../cards/picture-store.js";
import { fullAddress } from "../engine/address.js";
import { ask, view } from "../engine/ask.js";
import { onDisk } from "../platform/offline.js";
import { closeDialog, complain, confirmFirst, openDialog, tell } from "../ui/dialogs.js";
import { find, html } from "../ui/dom.js";
import { download, onFiles } from "../ui/files.js";
import { say } from "../ui/messages.js";
import { share } from "../ui/share.js";
import { pictureIds } from "./draft.js";
import { openEditor, setUpEditor } from "./editor.js";
import { PictureProblem, redrawn } from "./pictures.js";
import { removeDeck, saveDeck } from "./saving.js";

/** @import { ListedDeck } from "../engine/protocol.js" */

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
  const decks = (ask("list_decks")?.answer ?? []).sort(
    (a, b) => Number(b.key === first) - Number(a.key === first),
  );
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

/** @param {ListedDeck} deck */
function item(deck) {
  const title = deck.title || say("decks-shapes");
  /** @type {(text: string, label: string, act: (deck: ListedDeck) => unknown, look?: string) => Node} */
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
    deck.id === view.deck.id && say("decks-playing"),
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

/** @param {ListedDeck} deck */
function play({ key }) {
  if (ask("play_deck", { key })) closeDialog("decks");
}

/** A deck with its pictures on hand. @param {ListedDeck} deck */
async function readDeck({ key, id }) {
  const draft = ask("read_deck", { key })?.answer;
  if (draft && pictureIds(draft).length) await fetchPictures(id);
  return draft;
}

/** @param {ListedDeck} deck */
async function edit(deck) {
  const draft = await readDeck(deck);
  if (draft) await openEditor({ ...draft, replaces: deck.own ? deck.key : undefined });
}

/** @param {ListedDeck} deck */
async function sendLink(deck) {
  const reply = onDisk ? { answer: null } : ask("deck_link", { key: deck.key });
  if (!reply) return;
  const link = reply.answer;
  if (link) {
    const about = say("decks-link-about", { deal: String(view.deal) });
    return share(fullAddress(link), (message) => tell("decks", `${message} ${about}`));
  }
  const why = say(onDisk ? "decks-link-from-disk" : "decks-link-impossible");
  if (await confirmFirst(why, say("decks-export"), { harmless: true })) await exportDeck(deck);
}

/** @param {ListedDeck} deck */
async function exportDeck(deck) {
  const draft = await readDeck(deck);
  if (!draft) return;
  const pictures = picturesById(pictureIds(draft));
  const file = ask("export_deck", { key: deck.key, pictures });
  if (file) download(say("decks-file", { title: deck.title }), file.answer);
}

/** @param {ListedDeck} deck */
async function remove({ key, title }) {
  if (!(await confirmFirst(say("decks-confirm-remove", { title }), say("decks-remove")))) return;
  if (!(await removeDeck(key))) return;
  paint();
  find("#make-deck").focus();
  tell("decks", say("decks-removed", { title }));
}

/** @param {File} file */
async function importDeck(file) {
  if (!ask("check_deck_file", { name: file.name, size: file.size })) return;
  const read = ask("read_deck_file", { text: await file.text() });
  if (!read) return;
  const { draft, pictures } = read.answer;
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
  if (saved) showNew(saved.key, { stored: saved.stored, imported: true });
}

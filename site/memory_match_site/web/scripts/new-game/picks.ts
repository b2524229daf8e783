// The New game sheet's choices: radio buttons drawn as a deck or as a little board.

import { gridOf } from "../cards/grid.ts";
import type { FaceView, ListedDeck } from "../generated/protocol.ts";
import { mediaAddress } from "../platform/media.ts";
import { html, svg } from "../ui/dom.ts";
import { decimal, say } from "../ui/messages.ts";
import { withSumsInOrder, withSumsIsolated } from "../ui/sums.ts";

export function deckPick(deck: ListedDeck, title: string, checked: boolean) {
  const faces = deck.cover.length ? deck.cover : [null, null];
  return html(
    "label",
    { class: "pick" },
    html("input", { type: "radio", name: "game-deck", value: deck.id, checked }),
    html("span", { class: "cover", "aria-hidden": "true" }, ...faces.map(coverCard)),
    html("span", { class: "caption", dir: "auto" }, ...withSumsInOrder(title)),
  );
}

export function sizePick(pairs: number) {
  const label = say("common-pairs", { count: pairs });
  return html(
    "label",
    { class: "pick" },
    html("input", { type: "radio", name: "game-pairs", value: pairs, "aria-label": label }),
    littleBoard(pairs),
    html("span", { "aria-hidden": "true" }, decimal(pairs, 0)),
  );
}

/** Draws a face, or a card's back if `face` is null. */
function coverCard(face: FaceView | null) {
  if (!face) return html("span", { class: "back" });
  if (face.kind === "shape") {
    return html("span", {}, svg("svg", {}, svg("use", { href: `#shape-${face.text}` })));
  }
  const address = face.picture && mediaAddress(face.picture);
  if (address) return html("span", {}, html("img", { src: address, alt: "" }));
  // The style sheet draws the text, because at this size it is decoration and not meant to be read.
  const look = [...face.text].length === 1 ? "sign" : "word";
  const card = html("span", {
    class: look,
    "data-text": withSumsIsolated(face.text),
    lang: face.language || null,
  });
  card.style.setProperty(
    "--letters",
    String(Math.max(...face.text.split(/\s/).map((w) => w.length))),
  );
  return card;
}

function littleBoard(pairs: number) {
  const [columns, rows] = gridOf(pairs);
  const cards = Array.from({ length: 2 * pairs }, (_, card) => {
    const row = Math.floor(card / columns);
    const indent = Math.max(0, (row + 1) * columns - 2 * pairs) / 2;
    const [x, y] = [(card % columns) + indent + 0.1, row + 0.1];
    return svg("rect", { x, y, width: 0.8, height: 0.8, rx: 0.18 });
  });
  // Small boards are not blown up to fill the tile, so that more pairs look like more.
  const side = Math.max(rows, (rows + 6) / 2);
  const viewBox = [(columns - side) / 2, (rows - side) / 2, side, side].join(" ");
  return svg("svg", { viewBox, "aria-hidden": "true" }, ...cards);
}

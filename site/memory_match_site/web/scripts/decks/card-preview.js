// The editor's preview: the rows on the page, as the cards that they will be.

import { stillCard } from "../cards/faces.js";
import { find, html } from "../ui/dom.js";
import { isFilled } from "./draft.js";
import { shortened } from "./long-text.js";
import { nameCard, rowsOnPage } from "./rows.js";

/** @import { Draft, FaceView } from "../engine/protocol.js" */

export const cardPreview = find("#preview", HTMLDetailsElement);

/** @param {Draft} draft */
export function previewCards(draft) {
  const { twins, languages, aids } = draft;
  const pairs = (cardPreview.open ? rowsOnPage(draft).filter(isFilled) : []).map((row) => {
    /** @type {FaceView[]} */
    const faces = [0, 1].map((side) => {
      const column = twins ? 0 : side;
      const { text, picture, sound } = row[column];
      return {
        kind: picture ? "picture" : "text",
        picture,
        text: shortened(text) || nameCard(row, column),
        language: languages[column],
        sound,
        spoken: aids.spoken[side] && !sound,
        sound_only: aids.sound_only[side],
      };
    });
    return html("div", {}, ...faces.map((face) => stillCard("shown", face)));
  });
  find(".preview").replaceChildren(...pairs);
}

// The editor's preview: the rows on the page, as the cards that they will be.

import { stillCard } from "../cards/faces.ts";
import type { Draft, FaceView } from "../generated/protocol.ts";
import { shortened } from "../text/long-text.ts";
import { byId, find, html } from "../ui/dom.ts";
import { isFilled } from "./draft.ts";
import { nameCard, rowsOnPage } from "./rows.ts";

export const cardPreview = byId("preview");

export function previewCards(draft: Draft) {
  const { twins, languages, aids } = draft;
  const pairs = (cardPreview.open ? rowsOnPage(draft).filter(isFilled) : []).map((row) => {
    const faces: FaceView[] = [0, 1].map((side) => {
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

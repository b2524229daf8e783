// Draws and names what is on a card.

import { mediaAddress } from "../platform/media.js";
import { html, icon, svg } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { withSumsInOrder } from "../ui/sums.js";
import { keepFitted } from "./fit-text.js";
import { canHear } from "./hearing.js";
import { outlineIfPale } from "./pale-art.js";

/** @import { FaceView, View } from "../engine/protocol.js" */
/** @typedef {FaceView & {loudspeaker?: boolean}} ShownFace */

/**
 * A sound-only card keeps its face to itself while it can be heard, until its pair is found. A
 * peek, and a card that is shown as remembered, make no sound, so they show the face too.
 * @param {View} view
 * @param {number} card
 * @returns {ShownFace | null}
 */
export function shownFace({ cards, gentle }, card) {
  const { face, state } = cards[card];
  const inPlay = state === "up" || (state === "down" && gentle?.cards === "open");
  if (!(face?.sound_only && inPlay && canHear(face))) return face;
  return { ...face, kind: "text", text: say("sound-card"), language: "", loudspeaker: true };
}

/** @param {FaceView} face */
export function faceName(face) {
  return face.kind === "shape" ? say(`shape-${face.text}`) : face.text;
}

/** The name, marked up so that a screen reader says it in its own language. @param {FaceView} face */
export function spokenFace(face) {
  const parts = withSumsInOrder(faceName(face));
  return html("span", { lang: face.language || null, dir: "auto" }, ...parts);
}

/** @param {ShownFace} face */
export function drawFace(face) {
  const holder = html("span", { class: "face" });
  const address = face.picture && mediaAddress(face.picture);
  const lang = face.language || null;
  if (face.loudspeaker) {
    holder.append(icon("sound"));
  } else if (face.kind === "shape") {
    const shape = svg("use", { href: `#shape-${face.text}` });
    holder.append(svg("svg", { "aria-hidden": "true" }, shape));
  } else if (address) {
    const image = html("img", { src: address, alt: face.text, lang, draggable: "false" });
    holder.append(image);
    outlineIfPale(image);
  } else {
    holder.append(html("span", { class: "text", lang, dir: "auto" }, faceName(face)));
    keepFitted(holder);
  }
  return holder;
}

/**
 * A card to look at, not to play.
 * @param {string} state
 * @param {ShownFace | null} [face]
 */
export function stillCard(state, face) {
  return html("div", { class: "card", "data-state": state }, face ? drawFace(face) : null);
}

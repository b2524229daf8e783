// The board's pairs as a list. A face that has a sound is a button that plays it.

import { canHear } from "../audio/hearing.ts";
import { hear, hush } from "../audio/playback.ts";
import { spokenFace } from "../cards/faces.ts";
import { outlineIfPale } from "../cards/pale-art.ts";
import type { FaceView } from "../generated/protocol.ts";
import { loadMedia, mediaAddress } from "../platform/media.ts";
import { byId, html, icon } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";

const list = byId("study-pairs");
let listed: [FaceView, FaceView][] = [];
/** Which of the listed faces could be heard when the list was last painted. */
let heard = "";

export async function listPairs(pairs: [FaceView, FaceView][]) {
  listed = pairs;
  paint();
  const missing = pairs
    .flat()
    .flatMap(({ picture }) => (picture && !mediaAddress(picture) ? picture : []));
  if (!missing.length) return;
  await loadMedia(missing);
  paint();
}

/** Repaints the list when a voice or a recording turns out to be missing, or arrives late. */
export function paintListening() {
  if (list.firstChild && heard !== String(listed.flat().map(canHear))) paint();
}

function paint() {
  heard = String(listed.flat().map(canHear));
  list.replaceChildren(...listed.map((pair) => html("li", {}, ...distinct(pair).map(entry))));
}

/** The faces to list for a pair. Identical cards are listed once, as the one that can be heard. */
function distinct([first, second]: [FaceView, FaceView]) {
  if (first.text !== second.text || first.picture !== second.picture) return [first, second];
  if (!canHear(first)) return [second];
  const alike = first.sound === second.sound && first.language === second.language;
  return alike || !canHear(second) ? [first] : [first, second];
}

function entry(face: FaceView) {
  const parts = [picture(face), spokenFace(face)];
  if (!canHear(face)) return html("div", {}, ...parts);
  const button = html(
    "button",
    { type: "button", title: say("aids-listen") },
    ...parts,
    icon("sound"),
  );
  button.addEventListener("click", () => {
    hush();
    hear(face, button);
  });
  return button;
}

function picture(face: FaceView) {
  const src = face.picture && mediaAddress(face.picture);
  if (!src) return null;
  const image = html("img", { src, alt: "", draggable: "false" });
  const holder = html("span", { class: "picture" }, image);
  outlineIfPale(image);
  return holder;
}

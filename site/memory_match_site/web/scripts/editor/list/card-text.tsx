// A card's text in a list's preview.

import { sumsIn } from "../../ui/sums.ts";

/** The text runs in its own direction, and each sum in it keeps its order, as on the card. */
export function CardText({ text }: { text: string }) {
  const edges = [0, ...sumsIn(text).flat()];
  const parts = edges.map((from, at) => text.slice(from, edges[at + 1]));
  return <bdi>{parts.map((part, at) => (at % 2 ? <bdi dir="ltr">{part}</bdi> : part))}</bdi>;
}

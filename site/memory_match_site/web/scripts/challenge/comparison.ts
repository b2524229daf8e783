// A table that compares two finished games of the same board.

import type { Comparison, Side } from "../generated/protocol.ts";
import { html } from "../ui/dom.ts";
import { decimal, say, signedTenths } from "../ui/messages.ts";

export function comparisonTable({ yours, theirs, lead }: Comparison, by: string) {
  const hinted = Boolean(yours.hints || theirs.hints);
  const names = [say("challenge-turns"), say("challenge-luck"), say("challenge-memory")];
  if (hinted) names.push(say("challenge-hints"));
  const headings = names.map((name) => html("th", { scope: "col" }, name));
  const row = (name: string, { score, tenths, replay }: Side, won: boolean) => {
    const parts = [tenths.luck, tenths.mistakes, ...(hinted ? [tenths.hints] : [])];
    const cells = [decimal(score, 0), ...parts.map(signedTenths)].map((text) =>
      html("td", {}, text),
    );
    const mark = replay && html("small", {}, ` ${say("deal-replay-mark")}`);
    const heading = html("th", { scope: "row" }, html("bdi", {}, name), mark);
    return html("tr", { "data-won": won }, heading, ...cells);
  };
  return html(
    "table",
    { "aria-label": say("challenge-table") },
    html("thead", {}, html("tr", {}, html("td"), ...headings)),
    html(
      "tbody",
      {},
      row(say("challenge-you"), yours, lead > 0),
      row(by || say("challenge-friend"), theirs, lead < 0),
    ),
  );
}

export function verdict({ lead }: Comparison) {
  if (!lead) return html("p", {}, say("challenge-tie"));
  const turns = Math.abs(lead);
  const words = lead > 0 ? say("challenge-won", { turns }) : say("challenge-lost", { turns });
  return html("p", {}, words);
}

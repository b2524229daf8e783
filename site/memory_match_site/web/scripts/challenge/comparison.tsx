// Two finished games of the same board, side by side.

import { game } from "../engine/ask.ts";
import { askAboutGame } from "../engine/current.ts";
import type { Comparison, Side } from "../generated/protocol.ts";
import { Stars } from "../ui/components/stars.tsx";
import { say } from "../ui/messages.ts";

type Compared = { by: string; comparison: Comparison };

/** Resolves to undefined unless the game on screen was played against a friend's result. */
export async function askComparison(): Promise<Compared | undefined> {
  const challenge = game?.challenged ? await askAboutGame("challenge") : undefined;
  return challenge?.comparison ? { by: challenge.by, comparison: challenge.comparison } : undefined;
}

export function verdict({ lead }: Comparison) {
  if (!lead) return say("challenge-tie");
  const turns = Math.abs(lead);
  return lead > 0 ? say("challenge-won", { turns }) : say("challenge-lost", { turns });
}

export function ComparisonTable({ by, comparison: { yours, theirs, lead } }: Compared) {
  return (
    <table class="comparison" aria-label={say("challenge-table")}>
      <tbody>
        <Row name={say("challenge-you")} side={yours} won={lead > 0} />
        <Row name={by || say("challenge-friend")} side={theirs} won={lead < 0} />
      </tbody>
    </table>
  );
}

function Row({ name, side, won }: { name: string; side: Side; won: boolean }) {
  return (
    <tr data-won={won || undefined}>
      <th scope="row">
        <bdi>{name}</bdi>
        {side.replay && <small> {say("deal-replay-mark")}</small>}
      </th>
      <td>{say("common-turns", { count: side.score })}</td>
      <td>{side.stars && <Stars count={side.stars} />}</td>
    </tr>
  );
}

// A ring that fills as a deck is learnt.

import type { StandingView } from "../generated/protocol.ts";

export function StandingRing({ standing }: { standing?: StandingView }) {
  const { known = 0, learning = 0, new: unmet = 1 } = standing ?? {};
  const all = known + learning + unmet;
  const arc = (count: number) => (
    <circle cx="18" cy="18" r="14" pathLength="1" stroke-dasharray={`${count / all} 1`} />
  );
  return (
    <svg class="standing-ring" viewBox="0 0 36 36" aria-hidden="true">
      {[all, known + learning, known].map(arc)}
    </svg>
  );
}

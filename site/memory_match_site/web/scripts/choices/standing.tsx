// How much of a deck is known: a bar, the three counts, and what is due today.

import type { StandingView } from "../generated/protocol.ts";
import { decimal, dotted, say } from "../ui/messages.ts";

const STATUSES = ["known", "learning", "new"] as const;

type Props = {
  standing: StandingView;
  /** Marks the bare numbers with `data-known` and the like, as a round's ending promises. */
  marked?: boolean;
};

export function Standing({ standing, marked }: Props) {
  return (
    <span class="standing">
      <StandingBar standing={standing} />
      <span class="counts">
        {STATUSES.map((status, index) => (
          <>
            {index > 0 && <span class="dot"> · </span>}
            <span data-status={status}>
              {say(`knowledge-${status}`)}{" "}
              <b {...(marked && { [`data-${status}`]: "" })}>
                {marked ? standing[status] : decimal(standing[status], 0)}
              </b>
            </span>
          </>
        ))}
      </span>{" "}
      {standing.due > 0 && <span class="due">{say("knowledge-due", { count: standing.due })}</span>}
    </span>
  );
}

function StandingBar({ standing }: { standing: StandingView }) {
  return (
    <span class="standing-bar" aria-hidden="true">
      {STATUSES.filter((status) => standing[status]).map((status) => (
        <span key={status} data-status={status} style={{ flexGrow: standing[status] }} />
      ))}
    </span>
  );
}

/** The three counts, as plain text. */
export function standingLine(standing: StandingView) {
  return dotted(
    STATUSES.map((status) => `${say(`knowledge-${status}`)}\u00a0${decimal(standing[status], 0)}`),
  );
}

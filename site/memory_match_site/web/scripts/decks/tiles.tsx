// The tiles in Cards: a deck with its cover, or a draft.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Cover } from "../cards/cover.tsx";
import { Standing } from "../choices/standing.tsx";
import type { Distinction, ListedDeck, ListedDraft, StandingView } from "../generated/protocol.ts";
import { RoundButton } from "../ui/components/button.tsx";
import { dateAndTime, dotted, say } from "../ui/messages.ts";
import { withSumsIsolated } from "../ui/sums.ts";
import { actionsFor } from "./more.tsx";

type DeckProps = {
  deck: ListedDeck;
  title: string;
  about?: string;
  marked: boolean;
  /** Whenever this is set or changes, the tile comes into view and takes the focus. */
  attention?: object;
  onChoose: () => unknown;
  onMore: () => unknown;
  /** The foot of the tile. */
  children?: ComponentChildren;
};

export function DeckTile(props: DeckProps) {
  const { deck, title, about, marked, attention, onChoose, onMore, children } = props;
  const fullName = deck.distinction ? dotted([title, distinguishing(deck.distinction)]) : title;
  const tile = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!attention) return;
    tile.current?.focus({ preventScroll: true });
    tile.current?.scrollIntoView({ block: "nearest" });
  }, [attention]);
  return (
    <li>
      <button
        ref={tile}
        type="button"
        class="tile"
        aria-current={marked || undefined}
        onClick={onChoose}
      >
        <Cover faces={deck.cover} />
        <Caption title={title} /> {about && <small>{about}</small>} <Difference of={deck} />
      </button>
      {actionsFor(deck).length > 0 && (
        <RoundButton
          icon="dots"
          label={say("decks-more-label", { title: fullName })}
          onClick={onMore}
        />
      )}
      {children}
    </li>
  );
}

type StandingProps = { standing?: StandingView; title: string; onOpen: () => unknown };

/** Until the standing has arrived, the button only says where it leads. */
export function TileStanding({ standing, title, onOpen }: StandingProps) {
  return (
    <button type="button" class="tile-standing" aria-haspopup="dialog" onClick={onOpen}>
      <span class="visually-hidden">{title} </span>
      {standing ? <Standing standing={standing} /> : say("words-title")}
    </button>
  );
}

type DraftProps = { draft: ListedDraft; title: string; onContinue: () => unknown };

export function DraftTile({ draft, title, onContinue }: DraftProps) {
  const label = say("decks-continue-label", { title });
  const about = useId();
  return (
    <li>
      <div class="tile draft">
        <Cover faces={[]} />
        <button type="button" aria-label={label} aria-describedby={about} onClick={onContinue}>
          <Caption title={title} />
        </button>
        <span id={about} class="tile-lines">
          <small>{say(draft.deck ? "decks-unsaved-changes" : "decks-draft")}</small>{" "}
          {draft.distinction && (
            <small class="distinction">{distinguishing(draft.distinction)}</small>
          )}{" "}
          {draft.updated > 0 && <small>{dateAndTime(draft.updated)}</small>}
        </span>
      </div>
    </li>
  );
}

/** What tells a deck from the others with its title, and when it was last edited. */
export function Difference({ of: { distinction, edited } }: { of: ListedDeck }) {
  if (!distinction) return null;
  return (
    <>
      <small class="distinction">{distinguishing(distinction)}</small>{" "}
      {edited > 0 && <small>{dateAndTime(edited)}</small>}
    </>
  );
}

export function distinguishing({ pair, number }: Distinction) {
  if (!pair) return say("decks-numbered", { number });
  const [first, second] = pair;
  if (first && second) return say("decks-with-pair", { first, second });
  return say("decks-with-card", { card: first || second });
}

export function Caption({ title }: { title: string }) {
  return (
    <span class="caption" dir="auto">
      {withSumsIsolated(title)}
    </span>
  );
}

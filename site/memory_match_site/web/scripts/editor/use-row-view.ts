// Which rows are on screen: one page of those that the search finds, so a long deck stays quick.

import { useMemo, useState } from "preact/hooks";
import { type Place, queryShowing, rowsWith } from "./draft.ts";
import type { OpenDraft } from "./open-draft.ts";

const ROWS_A_PAGE = 100;

/** A card to bring into view. `invalid` marks it, until the draft next changes. */
type Target = Place & { focus: boolean; invalid: boolean; rows: unknown };
type State = { query: string; page: number; target?: Target };
export type RowView = ReturnType<typeof useRowView>;
/** This part of the view stays the same between draws, so slow work can keep it. */
export type Revealer = Pick<RowView, "reveal">;

export function useRowView(open: OpenDraft) {
  const [state, setState] = useState<State>({ query: "", page: 0 });
  const { query, target } = state;
  const { rows, twins } = open.draft;
  const [revealed, setRevealed] = useState<Target>();
  // Typing does not search again, or a row would vanish as its word was being corrected.
  const found = useMemo(() => rowsWith(open.draft, query), [query, rows.length, twins, revealed]);
  const pages = useMemo(() => inPages(found), [found]);
  const targetAt = target ? found.indexOf(target.row) : -1;
  const wanted = targetAt < 0 ? state.page : Math.floor(targetAt / ROWS_A_PAGE);
  const page = Math.max(0, Math.min(wanted, pages.length - 1));

  /** Brings a card into view, and ends the search if that would hide any of `count` rows from it on. */
  function reveal(place: Place, { focus = true, invalid = false, count = 1 } = {}) {
    const target = { ...place, focus, invalid, rows: open.draft.rows };
    setRevealed(target);
    setState(({ query }) => ({
      query: query && queryShowing(open.draft, query, place.row, count),
      page: Math.floor(place.row / ROWS_A_PAGE),
      target,
    }));
  }

  return {
    query,
    found,
    pages,
    page,
    shown: pages[page] ?? [],
    target,
    invalidRow: target?.invalid && target.rows === rows ? target.row : undefined,
    reveal,
    /** Moves the focus to a card that the search has found, even if it no longer matches. */
    focus: (place: Place) =>
      setState((now) => ({ ...now, target: { ...place, focus: true, invalid: false, rows } })),
    search: (query: string) => setState({ query, page: 0 }),
    turnTo: (page: number) => setState({ query, page }),
  };
}

function inPages(found: number[]) {
  const length = Math.ceil(found.length / ROWS_A_PAGE);
  return Array.from({ length }, (_, at) => found.slice(at * ROWS_A_PAGE, (at + 1) * ROWS_A_PAGE));
}

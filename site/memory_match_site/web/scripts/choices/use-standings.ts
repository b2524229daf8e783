// The standing of decks that have progress in Learn. It arrives after their dialog has opened.

import { useEffect, useState } from "preact/hooks";
import { askLater, onChange } from "../engine/ask.ts";
import { loadLearnLibrary } from "../engine/loading.ts";
import type { StandingView } from "../generated/protocol.ts";

/** Give only decks that are studied. With none, Learn's code is not fetched. */
export function useStandings(decks: string[]) {
  const [standings, setStandings] = useState<Partial<Record<string, StandingView>>>({});
  useEffect(() => {
    if (!decks.length) return;
    async function refresh() {
      for (const deck of decks) {
        // A deck that has just been deleted is refused, and will soon leave the list.
        const standing = (await askLater("deck_standing", { deck }, () => {}))?.answer;
        setStandings((known) => ({ ...known, [deck]: standing }));
      }
    }
    // The player did not ask for this, so a failure is only reported if they open the words.
    const load = () => loadLearnLibrary().then(refresh, console.warn);
    load();
    return onChange(["learnt", "deck"], load);
  }, [String(decks)]);
  return standings;
}

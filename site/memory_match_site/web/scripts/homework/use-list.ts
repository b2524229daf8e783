// A list that stays up to date with the store.

import { useLayoutEffect, useState } from "preact/hooks";
import { askLater, onChange, view } from "../engine/ask.ts";
import type { Actions } from "../generated/protocol.ts";

type Listing = "list_players" | "player_results" | "opened_tasks";

/** Starts as `first`, and is asked for again when any tab changes a player, a task or a result. */
export function useList<Name extends Listing>(action: Name, first: Actions[Name]["answer"]) {
  const [list, setList] = useState(first);
  useLayoutEffect(
    () =>
      onChange(["player", "opened", "done"], async () => {
        // The same change may have left homework, and then there are only tasks to list.
        if (!view.homework && action !== "opened_tasks") return;
        const reply = await askLater<Listing>(action);
        if (reply) setList(reply.answer as Actions[Name]["answer"]);
      }),
    [],
  );
  return list;
}

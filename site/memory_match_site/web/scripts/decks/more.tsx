// What else can be done with a deck, behind the "more" button on its tile.

import { useState } from "preact/hooks";
import { view } from "../engine/ask.ts";
import type { ListedDeck } from "../generated/protocol.ts";
import { offers, offersLearn } from "../platform/offering.ts";
import { Icon, type IconName } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Item } from "../ui/components/item.tsx";
import { dateAndTime, dotted, isolated, say } from "../ui/messages.ts";

export type DeckAction =
  "learn" | "edit" | "copy" | "handOut" | "saveAsFile" | "previous" | "remove";

export function actionsFor({ own, editable, has_previous }: ListedDeck) {
  const actions: (DeckAction | false)[] = [
    offersLearn() && "learn",
    own ? "edit" : editable && offers("editor") && "copy",
    offers("hand_out") && "handOut",
    own && "saveAsFile",
    has_previous && "previous",
    own && "remove",
  ];
  return actions.filter((action) => action !== false);
}

/** Resolves once the dialog has closed, so whatever the action says is shown in Cards. */
export async function chooseAction(deck: ListedDeck) {
  let chosen: DeckAction | undefined;
  await showDialog(<More deck={deck} onChoose={(action) => (chosen = action)} />);
  return chosen;
}

function More({ deck, onChoose }: { deck: ListedDeck; onChoose: (action: DeckAction) => void }) {
  const [closed, setClosed] = useState(false);
  const looks: Record<DeckAction, [IconName, string]> = {
    learn: ["mode-learn", say("words-learn")],
    edit: ["edit", say("decks-edit")],
    copy: ["edit", say("decks-copy")],
    handOut: ["hand-out", say("decks-hand-out")],
    saveAsFile: ["install", say("decks-export")],
    previous: ["again", say("decks-previous")],
    remove: ["delete", say("decks-remove")],
  };
  const about = dotted([
    say("common-pairs", { count: deck.count }),
    deck.own && deck.edited > 0 && dateAndTime(deck.edited),
    deck.id === view.deck.id && say("decks-playing"),
  ]);

  function choose(action: DeckAction) {
    onChoose(action);
    setClosed(true);
  }

  return (
    <Dialog id="deck-actions" title={isolated(deck.title || say("decks-shapes"))} closed={closed}>
      <p class="quiet">{about}</p>
      <div class="deck-actions">
        {actionsFor(deck).map((action) => (
          <Item
            picture={<Icon name={looks[action][0]} />}
            title={looks[action][1]}
            onClick={() => choose(action)}
          />
        ))}
      </div>
    </Dialog>
  );
}

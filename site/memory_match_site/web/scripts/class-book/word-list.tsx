// A deck's words, least known first, with a note beside each. A long list comes a part at a time.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { prepareToHear } from "../audio/hearing.ts";
import { hush } from "../audio/playback.ts";
import { PairList } from "../cards/pair-list.tsx";
import type { WordStanding } from "../generated/protocol.ts";
import { Button } from "../ui/components/button.tsx";
import { say } from "../ui/messages.ts";

const PART = 30;

type Props = {
  words: WordStanding[];
  /** How many to show at first. */
  first?: number;
  note: (word: WordStanding) => ComponentChildren;
};

export function WordList({ words, first = PART, note }: Props) {
  const [extra, setExtra] = useState(0);
  const pairs = words.slice(0, first + extra).map(({ faces }) => faces);
  useLayoutEffect(() => void prepareToHear(pairs.flat()), [words, extra]);
  useLayoutEffect(() => hush, []);
  return (
    <div class="class-word-list">
      <PairList pairs={pairs} note={(index) => note(words[index])} />
      {pairs.length < words.length && (
        <Button look="plain" onClick={() => setExtra(extra + PART)}>
          {say("words-more", { count: words.length - pairs.length })}
        </Button>
      )}
    </div>
  );
}

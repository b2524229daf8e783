// The full choice of sizes, each drawn as a little board.

import { useState } from "preact/hooks";
import { gridOf } from "../cards/grid.ts";
import { pageData } from "../platform/page-data.ts";
import { Dialog } from "../ui/components/dialog.tsx";
import { say } from "../ui/messages.ts";

const SMALL_PAIRS = [4, 6];
const GENTLE_PAIRS = [2, 3, 4, 6, 8];

type Props = { chosen: number; most: number; gentle: boolean; onChoose: (pairs: number) => void };

export function Sizes({ chosen, most, gentle, onChoose }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const [closed, setClosed] = useState(false);
  const usual = gentle ? GENTLE_PAIRS : [...SMALL_PAIRS, ...pageData.standardPairs];
  const possible = Object.keys(pageData.grids)
    .map(Number)
    .filter((pairs) => pairs <= most);
  const suggested = [chosen, ...usual.map((pairs) => Math.min(pairs, most))];
  const shown = possible.filter((pairs) => showsAll || suggested.includes(pairs));

  function choose(pairs: number) {
    onChoose(pairs);
    setClosed(true);
  }

  return (
    <Dialog id="sizes" title={say("new-game-size")} closed={closed}>
      <div class="tiles" data-all={showsAll || undefined}>
        {shown.map((pairs) => (
          <button
            key={pairs}
            type="button"
            class="tile"
            aria-current={pairs === chosen || undefined}
            onClick={() => choose(pairs)}
          >
            <LittleBoard pairs={pairs} />
            <span class="caption">{say("common-pairs", { count: pairs })}</span>
          </button>
        ))}
      </div>
      {possible.some((pairs) => !suggested.includes(pairs)) && (
        <button
          type="button"
          class="button plain"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {say("new-game-all-sizes")}
        </button>
      )}
    </Dialog>
  );
}

export function LittleBoard({ pairs }: { pairs: number }) {
  const [columns, rows] = gridOf(pairs);
  const cards = Array.from({ length: 2 * pairs }, (_, card) => {
    const row = Math.floor(card / columns);
    const indent = Math.max(0, (row + 1) * columns - 2 * pairs) / 2;
    const x = (card % columns) + indent + 0.1;
    return <rect x={x} y={row + 0.1} width={0.8} height={0.8} rx={0.18} />;
  });
  // Small boards are not blown up to fill the tile, so that more pairs look like more.
  const side = Math.max(rows, columns, (rows + 6) / 2);
  const viewBox = [(columns - side) / 2, (rows - side) / 2, side, side].join(" ");
  return (
    <svg class="little-board" viewBox={viewBox} aria-hidden="true">
      {cards}
    </svg>
  );
}

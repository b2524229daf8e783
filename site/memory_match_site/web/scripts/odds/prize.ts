// "Is this prize fair?": the chance within an allowance, and the allowance for a chance.

import { legend, MARGIN, showChart } from "../ui/charts/frame.ts";
import { byId, setText, svg } from "../ui/dom.ts";
import { percent, say } from "../ui/messages.ts";
import { BARS_HEIGHT, barScale, drawBars } from "./bars.ts";
import { showNumbers, slider } from "./controls.ts";
import { type MissCount, missesOf } from "./data.ts";

const asPercent = (whole: number) => percent(whole / 100);

export function startPrize() {
  const holder = byId("prize-chart");
  const size = slider("prize-pairs", showSize);
  const allowed = slider("prize-allowed", chooseAllowance);
  // The allowance is kept apart from its slider, because a small board lowers the slider's maximum.
  let allowance = allowed.value();
  const target = slider("prize-target", showAnswers, asPercent);
  holder.addEventListener("click", ({ clientX }) => {
    const x = clientX - holder.getBoundingClientRect().left;
    allowed.set({ value: Math.round(barScale(size.value(), holder.clientWidth).invert(x)) });
    chooseAllowance();
  });
  byId("prize-legend").append(legend({ chosen: say("prize-chosen"), dashed: say("prize-wanted") }));
  showSize();

  function chooseAllowance() {
    allowance = allowed.value();
    showAnswers();
  }

  function showSize() {
    const { counts } = missesOf(size.value());
    allowed.set({ max: counts.length - 1, value: allowance });
    showNumbers(
      "prize-numbers",
      say("prize-label", { pairs: size.value() }),
      [say("prize-allowed"), say("prize-chance")],
      counts.map(({ atMost }, count) => [String(count), atMost.text]),
    );
    showAnswers();
  }

  function showAnswers() {
    const [pairs, chosen, wanted] = [size.value(), allowed.value(), target.value()];
    const { counts } = missesOf(pairs);
    const chance = counts[chosen].atMost.text;
    // The chance is shown large, wherever the sentence puts it.
    const [opening, rest] = say("prize-verdict", { chance, pairs, misses: chosen }).split(chance);
    setText(byId("prize-opening"), opening);
    setText(byId("prize-chance"), chance);
    setText(byId("prize-verdict"), `${rest} ${remark(counts[chosen])}`.trim());

    const needed = counts.findIndex((count) => count.wholePercent >= wanted);
    const advice = say("prize-needed", {
      target: asPercent(wanted),
      misses: needed,
      chance: counts[needed].atMost.text,
    });
    setText(byId("prize-needed"), advice);

    showChart(holder, BARS_HEIGHT, (width) => {
      const { chart, y } = drawBars({
        width,
        shares: counts.map((count) => count.atMost.share),
        chosen,
        label: say("prize-label", { pairs }),
        xTitle: say("prize-allowed"),
        yTitle: say("prize-chance"),
      });
      const level = y(wanted / 100);
      chart.append(
        svg("line", {
          class: "guide",
          x1: MARGIN.left,
          x2: width - MARGIN.right,
          y1: level,
          y2: level,
        }),
      );
      return chart;
    });
  }
}

/** What the percentage alone does not say. */
function remark({ rarity, wholePercent }: MissCount) {
  if (rarity) return say(`prize-rarity-${rarity.key}`, { games: rarity.games });
  return wholePercent === 100 ? say("prize-certain") : "";
}

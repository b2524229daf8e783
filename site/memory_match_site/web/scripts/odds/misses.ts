// The distribution of misses for a chosen size, with its mean.

import { MARGIN, showChart } from "../ui/charts/frame.ts";
import { byId, setText, svg } from "../ui/dom.ts";
import { decimal, fixed, say } from "../ui/messages.ts";
import { BARS_HEIGHT, barScale, drawBars } from "./bars.ts";
import { cursor, showNumbers, slider } from "./controls.ts";
import { missesOf } from "./data.ts";

export function startMisses() {
  const holder = byId("misses-chart");
  const size = slider("misses-pairs", showSize);
  const placeCursor = cursor(
    holder,
    (x) => barScale(size.value(), holder.clientWidth).invert(x),
    showCount,
  );
  showSize();

  function showSize() {
    const pairs = size.value();
    const { mean, turns, counts } = missesOf(pairs);
    const summary = say("misses-summary", { misses: fixed(mean, 2), turns: fixed(turns, 2) });
    setText(byId("misses-summary"), summary);
    showNumbers(
      "misses-numbers",
      say("misses-label", { pairs }),
      [say("misses-misses"), say("misses-chance"), say("misses-at-most")],
      counts.map(({ exactly, atMost }, misses) => [String(misses), exactly.text, atMost.text]),
    );
    showCount(Math.round(mean));
  }

  function showCount(chosen: number) {
    const pairs = size.value();
    const { mean, counts } = missesOf(pairs);
    const label = say("misses-label", { pairs });
    const reading = say("misses-reading", {
      misses: chosen,
      chance: counts[chosen].exactly.text,
      atMost: counts[chosen].atMost.text,
    });
    setText(byId("misses-reading"), reading);
    placeCursor({ min: 0, max: counts.length - 1, value: chosen, label, reading });
    showChart(holder, BARS_HEIGHT, (width) => {
      const shares = counts.map((count) => count.exactly.share);
      const { chart, x, y } = drawBars({
        width,
        shares,
        chosen,
        label,
        xTitle: say("misses-misses"),
        yTitle: say("misses-chance"),
      });
      const caption = say("misses-mean", { mean: decimal(mean, 2) });
      chart.append(
        svg("line", { class: "guide", x1: x(mean), x2: x(mean), y1: y(0), y2: MARGIN.top - 8 }),
        svg("text", { class: "note", x: x(mean), y: 11, "text-anchor": "middle" }, caption),
      );
      return chart;
    });
  }
}

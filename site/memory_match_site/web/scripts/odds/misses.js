// The distribution of misses for a chosen size, with its mean.

import { MARGIN, showChart } from "../ui/charts/frame.js";
import { find, setText, svg } from "../ui/dom.js";
import { decimal, say } from "../ui/messages.js";
import { BARS_HEIGHT, barScale, drawBars } from "./bars.js";
import { cursor, showNumbers, slider } from "./controls.js";
import { missesOf } from "./data.js";

export function startMisses() {
  const holder = find("#misses-chart");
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
    const averages = { mean: decimal(mean, 2), turns: decimal(turns, 2) };
    setText(find("#misses-summary"), say("misses.summary", averages));
    showNumbers(
      "misses-numbers",
      say("misses.label", { pairs }),
      ["misses", "chance", "at_most"].map((key) => say(`misses.${key}`)),
      counts.map(({ exactly, atMost }, misses) => [String(misses), exactly.text, atMost.text]),
    );
    showCount(Math.round(mean));
  }

  /** @param {number} chosen */
  function showCount(chosen) {
    const pairs = size.value();
    const { mean, counts } = missesOf(pairs);
    const label = say("misses.label", { pairs });
    const reading = say("misses.reading", {
      misses: say("count.misses", { count: chosen }),
      chance: counts[chosen].exactly.text,
      at_most: counts[chosen].atMost.text,
    });
    setText(find("#misses-reading"), reading);
    placeCursor({ least: 0, most: counts.length - 1, value: chosen, label, reading });
    showChart(holder, BARS_HEIGHT, (width) => {
      const shares = counts.map((count) => count.exactly.share);
      const titles = { xTitle: say("misses.misses"), yTitle: say("misses.chance") };
      const { chart, x, y } = drawBars({ width, shares, chosen, label, ...titles });
      const caption = say("misses.mean", { mean: decimal(mean, 2) });
      chart.append(
        svg("line", { class: "guide", x1: x(mean), x2: x(mean), y1: y(0), y2: MARGIN.top - 8 }),
        svg("text", { class: "note", x: x(mean), y: 11, "text-anchor": "middle" }, caption),
      );
      return chart;
    });
  }
}

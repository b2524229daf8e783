// One board's records: figures, charts and the latest games.

import type { BoardStatistics, RecordView, TrendPoint } from "../generated/protocol.ts";
import { dayName, modeName } from "../labels/names.ts";
import { Histogram } from "../ui/charts/histogram.tsx";
import { LineChart } from "../ui/charts/line.tsx";
import { Section } from "../ui/components/dialog.tsx";
import { Figures, Table } from "../ui/components/table.tsx";
import { decimal, locale, say } from "../ui/messages.ts";

export function BoardRecords({ statistics }: { statistics: BoardStatistics }) {
  const { games, best, average, par, histogram, trend, recent } = statistics;
  const headings = [say("records-date"), say("records-result"), say("records-marks")];
  return (
    <div class="stack">
      <Figures
        figures={[
          [say("records-games"), decimal(games, 0)],
          [say("records-best"), best === null ? say("records-none") : String(best)],
          [say("records-average"), average === null ? say("records-none") : decimal(average)],
          [say("records-par"), decimal(par)],
        ]}
      />
      {trend.length > 0 && (
        <>
          <Section title={say("records-spread")}>
            <Histogram bars={histogram} />
          </Section>
          <Trend trend={trend} />
        </>
      )}
      <Section title={say("records-recent")}>
        <Table headings={headings} rows={recent.map(row)} />
      </Section>
    </div>
  );
}

function Trend({ trend }: { trend: TrendPoint[] }) {
  const rows = trend.map(({ first, last, cost }) => [
    first === last ? String(last) : say("histogram-range", { min: first, max: last }),
    decimal(cost),
  ]);
  return (
    <Section title={say("records-trend")}>
      <p class="quiet">{say("records-trend-about")}</p>
      <LineChart
        points={trend.map(({ last, cost }) => ({ x: last, y: cost }))}
        label={say("records-trend-label")}
        xTitle={say("records-game")}
        yTitle={say("records-trend-axis")}
        guide={0}
        rows={rows}
      />
    </Section>
  );
}

function row(game: RecordView) {
  const { time, ranked, points, score, hints, replay, daily } = game;
  const marks = [
    daily && say("deal-daily-mark"),
    !ranked && modeName(game.mode, game.level),
    hints && say("common-hints", { count: hints }),
    replay && say("deal-replay-mark"),
  ];
  return [
    daily ? dayName(daily) : new Date(time).toLocaleDateString(locale, { dateStyle: "medium" }),
    points
      ? points.map((pairs) => decimal(pairs, 0)).join("–")
      : say("common-turns", { count: score }),
    marks.filter(Boolean).join(", "),
  ];
}

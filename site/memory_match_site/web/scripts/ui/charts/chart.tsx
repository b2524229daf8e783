// A chart in a dialog, with its legend and its numbers. The odds page draws the same frames.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Table, type TableProps } from "../components/table.tsx";
import { say } from "../messages.ts";
import { showChart } from "./frame.ts";

export const HEIGHT = 190;

type Props = {
  draw: (width: number) => SVGElement;
  /** Each label by the class of its swatch. */
  legend?: Record<string, string>;
  numbers: TableProps;
};

export function Chart({ draw, legend, numbers }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (holder.current) showChart(holder.current, HEIGHT, draw);
  });
  return (
    <>
      <div ref={holder} />
      {legend && (
        <ul class="legend">
          {Object.entries(legend).map(([kind, label]) => (
            <li>
              <span class={`swatch ${kind}`} />
              {label}
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>{say("common-numbers")}</summary>
        <Table {...numbers} />
      </details>
    </>
  );
}

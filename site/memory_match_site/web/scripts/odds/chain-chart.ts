// Draws the chain, α across and β up, and lights up the steps of one state.

import { scaleLinear } from "d3-scale";
import { frame, MARGIN, type Scale, ticks } from "../ui/charts/frame.ts";
import { setAttributes, svg } from "../ui/dom.ts";
import { percent, say } from "../ui/messages.ts";
import { linkStyle, shade } from "./chain-legend.ts";
import { describe, stepsInto } from "./chain-text.ts";
import type { State, Step } from "./data.ts";

type Point = [x: number, y: number];

/** Two kinds of step would run straight through another state, so they bow out of its way. */
const BOWS: Record<string, Point> = { lucky: [-1, 0], two_new: [0.6, -0.8] };
const REACH = 28;
const MIN_SPACING_FOR_DECIMALS = 42;
const MIN_SPACING_FOR_LABELS = 26;

export const stateId = ({ remembered, unseen }: State) => `state-${remembered}-${unseen}`;

export class ChainChart {
  readonly element: SVGSVGElement;
  private readonly states: State[];
  private readonly x: Scale;
  private readonly y: Scale;
  private readonly spacing: number;
  private readonly radius: number;
  private readonly lit: SVGGElement;
  private readonly nodes: Map<State, SVGElement>;

  constructor(states: State[], width: number, height: number) {
    const pairs = states[0].smallestGame;
    this.states = states;
    this.x = scaleLinear([0, pairs], [MARGIN.left + 18, width - MARGIN.right - 10]);
    this.y = scaleLinear([0, 2 * pairs], [height - MARGIN.bottom - 20, MARGIN.top + 20]);
    this.spacing = this.x(1) - this.x(0);
    this.radius = Math.min(9, 0.8 + 0.22 * Math.min(this.spacing, this.y(0) - this.y(1)));
    this.lit = svg("g", { "aria-hidden": "true" });
    this.nodes = new Map(states.map((state) => [state, this.node(state, pairs)]));

    this.element = frame({
      width,
      height,
      label: "",
      x: { title: say("chain-across"), ticks: ticks(this.x, width / 45) },
      y: { title: say("chain-up"), ticks: ticks(this.y, 9) },
    });
    const links = states
      .flatMap((state) => state.steps)
      .map((step) => svg("path", { class: "link", d: this.path(step), ...linkStyle(step.chance) }));
    // The chart's container is a list of states, so the SVG itself is not announced.
    setAttributes(this.element, { role: "none", "aria-label": null });
    this.element.append(
      svg("g", { "aria-hidden": "true" }, ...this.element.children, ...links),
      ...this.nodes.values(),
      this.lit,
    );
  }

  /** The dots are too small for a finger, so a pointer selects the nearest dot within reach. */
  stateNear({ clientX, clientY }: MouseEvent) {
    const { left, top } = this.element.getBoundingClientRect();
    const distance = (state: State) => {
      const [x, y] = this.place(state);
      return Math.hypot(x + left - clientX, y + top - clientY);
    };
    const nearest = this.states.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    return distance(nearest) <= REACH ? nearest : undefined;
  }

  /** Highlights a state and its steps, and draws `walk`, the turns that led to it, as a trail. */
  highlight(state: State, walk: Step[]) {
    for (const [each, node] of this.nodes)
      setAttributes(node, { "aria-selected": `${each === state}` });
    const [cx, cy] = this.place(state);
    const steps = [...stepsInto(state, this.states), ...state.steps];
    this.lit.replaceChildren(
      ...walk.map((step) => svg("path", { class: "trail", d: this.path(step) })),
      ...steps.map((step) => this.arrow(step, step.to === state ? "in" : "out")),
      svg("circle", { class: "ring", cx, cy, r: this.radius + 3 }),
    );
  }

  place(state: State): Point {
    return [this.x(state.remembered), this.y(state.unseen)];
  }

  node(state: State, pairs: number) {
    const [cx, cy] = this.place(state);
    const label = `${state.name} ${describe(state, this.states)}`;
    const option = { id: stateId(state), role: "option", "aria-label": label };
    const node = svg("circle", { class: "node", cx, cy, r: this.radius, ...option });
    return shade(node, state.smallestGame, pairs);
  }

  /** A step's curve, from the edge of one dot to the edge of the next. */
  curve(step: Step): [start: Point, control: Point, end: Point] {
    const [from, to] = [this.place(step.from), this.place(step.to)];
    const [right, down] = BOWS[step.way] ?? [0, 0];
    const bow = 4 * this.radius;
    const control: Point = [
      (from[0] + to[0]) / 2 + right * bow,
      (from[1] + to[1]) / 2 + down * bow,
    ];
    return [towards(from, control, this.radius), control, towards(to, control, this.radius)];
  }

  path(step: Step) {
    const [start, control, end] = this.curve(step);
    return `M${start}Q${control} ${end}`;
  }

  arrow(step: Step, direction: "in" | "out") {
    const [start, control, end] = this.curve(step);
    const neck = towards(end, control, 3 + 0.7 * this.radius);
    const [wingX, wingY] = [(neck[1] - end[1]) / 2, (end[0] - neck[0]) / 2];
    const head = [end, [neck[0] + wingX, neck[1] + wingY], [neck[0] - wingX, neck[1] - wingY]];
    return svg(
      "g",
      { class: `step ${direction}` },
      svg("path", { d: `M${start}Q${control} ${neck}` }),
      svg("polygon", { points: head.join(" ") }),
      this.spacing >= MIN_SPACING_FOR_LABELS && this.label(step, direction),
    );
  }

  /** Writes a step's probability just beyond its far end, where the arrows have spread apart. */
  label(step: Step, direction: "in" | "out") {
    const [x, y] = this.place(direction === "in" ? step.from : step.to);
    const gap = this.radius + 4;
    const beside = direction === "in" && step.way === "known_pair";
    const position = beside
      ? { x: x + gap, y: y + 4 }
      : { x, y: direction === "in" ? y - gap : y + gap + 8, "text-anchor": "middle" };
    const short = this.spacing < MIN_SPACING_FOR_DECIMALS && step.chance >= 0.1;
    return svg("text", position, percent(step.chance, short ? 0 : 1));
  }
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + share * (toX - x), y + share * (toY - y)];
}

// Draws the chain, α across and β up, and lights up the steps of one state.

import { scaleLinear } from "d3-scale";
import { frame, MARGIN, ticks } from "../ui/charts/frame.js";
import { setAttributes, svg } from "../ui/dom.js";
import { percent, say } from "../ui/messages.js";
import { linkStyle, shade } from "./chain-legend.js";
import { describe, stepsInto } from "./chain-text.js";

/** @typedef {import("./data.js").State} State */
/** @typedef {import("./data.js").Step} Step */
/** @typedef {[x: number, y: number]} Point */

/**
 * Two kinds of step would run straight through another state, so they bow out of its way.
 * @type {Record<string, Point>}
 */
const BOWS = { lucky: [-1, 0], two_new: [0.6, -0.8] };
const REACH = 28;
const ROOM_FOR_DECIMALS = 42;
const ROOM_FOR_LABELS = 26;

/** @param {State} state */
export const stateId = ({ remembered, unseen }) => `state-${remembered}-${unseen}`;

export class ChainChart {
  /**
   * @param {State[]} states
   * @param {number} width
   * @param {number} height
   */
  constructor(states, width, height) {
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
    // The holder is a list of states, so the picture around them says nothing itself.
    setAttributes(this.element, { role: "none", "aria-label": null });
    this.element.append(
      svg("g", { "aria-hidden": "true" }, ...this.element.children, ...links),
      ...this.nodes.values(),
      this.lit,
    );
  }

  /**
   * Dots are too small for a finger, so a pointer means the nearest one within reach.
   * @param {MouseEvent} event
   */
  stateNear({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    /** @param {State} state */
    const distance = (state) => {
      const [x, y] = this.place(state);
      return Math.hypot(x + left - clientX, y + top - clientY);
    };
    const nearest = this.states.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    return distance(nearest) <= REACH ? nearest : undefined;
  }

  /**
   * @param {State} state
   * @param {Step[]} walk The turns that led here, to draw as a trail.
   */
  highlight(state, walk) {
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

  /**
   * @param {State} state
   * @returns {Point}
   */
  place(state) {
    return [this.x(state.remembered), this.y(state.unseen)];
  }

  /**
   * @param {State} state
   * @param {number} pairs
   */
  node(state, pairs) {
    const [cx, cy] = this.place(state);
    const label = `${state.name} ${describe(state, this.states)}`;
    const option = { id: stateId(state), role: "option", "aria-label": label };
    const node = svg("circle", { class: "node", cx, cy, r: this.radius, ...option });
    return shade(node, state.smallestGame, pairs);
  }

  /**
   * A step's curve, from the edge of one dot to the edge of the next.
   * @param {Step} step
   * @returns {[start: Point, control: Point, end: Point]}
   */
  curve(step) {
    const [from, to] = [this.place(step.from), this.place(step.to)];
    const [right, down] = BOWS[step.way] ?? [0, 0];
    const bow = 4 * this.radius;
    /** @type {Point} */
    const control = [(from[0] + to[0]) / 2 + right * bow, (from[1] + to[1]) / 2 + down * bow];
    return [towards(from, control, this.radius), control, towards(to, control, this.radius)];
  }

  /** @param {Step} step */
  path(step) {
    const [start, control, end] = this.curve(step);
    return `M${start}Q${control} ${end}`;
  }

  /**
   * @param {Step} step
   * @param {"in" | "out"} direction
   */
  arrow(step, direction) {
    const [start, control, end] = this.curve(step);
    const neck = towards(end, control, 3 + 0.7 * this.radius);
    const [wingX, wingY] = [(neck[1] - end[1]) / 2, (end[0] - neck[0]) / 2];
    const head = [end, [neck[0] + wingX, neck[1] + wingY], [neck[0] - wingX, neck[1] - wingY]];
    return svg(
      "g",
      { class: `step ${direction}` },
      svg("path", { d: `M${start}Q${control} ${neck}` }),
      svg("polygon", { points: head.join(" ") }),
      this.spacing >= ROOM_FOR_LABELS && this.label(step, direction),
    );
  }

  /**
   * A step's chance, just beyond its far end, where the arrows have spread apart.
   * @param {Step} step
   * @param {"in" | "out"} direction
   */
  label(step, direction) {
    const [x, y] = this.place(direction === "in" ? step.from : step.to);
    const gap = this.radius + 4;
    const beside = direction === "in" && step.way === "known_pair";
    const position = beside
      ? { x: x + gap, y: y + 4 }
      : { x, y: direction === "in" ? y - gap : y + gap + 8, "text-anchor": "middle" };
    const short = this.spacing < ROOM_FOR_DECIMALS && step.chance >= 0.1;
    return svg("text", position, percent(step.chance, short ? 0 : 1));
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 * @returns {Point}
 */
function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + share * (toX - x), y + share * (toY - y)];
}

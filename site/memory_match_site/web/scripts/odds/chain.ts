// The chain explorer: which state is shown, and the ways of choosing one.

import { showChart } from "../ui/charts/frame.ts";
import { byId, find, setAttributes, setText } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { ChainChart, stateId } from "./chain-chart.ts";
import { chainLegend } from "./chain-legend.ts";
import { describe, showChainNumbers, statePanel, tally } from "./chain-text.ts";
import { isShortcut, slider } from "./controls.ts";
import { type State, type Step, statesOf } from "./data.ts";

const ARROWS: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

// The same width at which chain.css puts the words beside the chart.
const sideBySide = matchMedia("(min-width: 52rem)");

export function startChain() {
  const holder = byId("chain-chart");
  const size = slider("chain-pairs", showSize);
  let states = statesOf(size.value());
  let chosen = states[0];
  /** The turns played at random that led to the chosen state. */
  let walk: Step[] = [];
  /** The chosen state, unless a mouse is over another. */
  let shown: State | undefined;
  let chart: ChainChart | undefined;

  holder.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") preview(chart?.stateNear(event) ?? chosen);
  });
  holder.addEventListener("pointerleave", () => preview(chosen));
  holder.addEventListener("click", (event) => choose(chart?.stateNear(event) ?? chosen));
  holder.addEventListener("keydown", (event) => {
    const next = isShortcut(event) ? undefined : stateForKey(event.key, chosen, states);
    if (!next) return;
    event.preventDefault();
    choose(next);
  });
  byId("chain-play").addEventListener("click", playTurn);
  byId("chain-restart").addEventListener("click", () => {
    choose(states[0]);
    announce();
  });
  sideBySide.addEventListener("change", draw);
  showSize();

  function showSize() {
    const pairs = size.value();
    states = statesOf(pairs);
    const label = say("chain-label", { states: states.length, pairs });
    holder.setAttribute("aria-label", label);
    byId("chain-legend").replaceChildren(...chainLegend(pairs));
    showChainNumbers(label, states);
    [chosen, walk] = [states[0], []];
    draw();
  }

  function draw() {
    const height = sideBySide.matches ? 540 : 400;
    showChart(holder, height, (width) => {
      chart = new ChainChart(states, width, height);
      chart.highlight(chosen, walk);
      return chart.element;
    });
    choose(chosen, walk);
  }

  function choose(state: State, steps: Step[] = []) {
    [chosen, walk] = [state, steps];
    setAttributes(holder, { "aria-activedescendant": stateId(state) });
    show(state);
  }

  function preview(state: State) {
    if (state !== shown) show(state);
  }

  function show(state: State) {
    shown = state;
    const played = state === chosen ? walk : [];
    chart?.highlight(state, played);
    byId("chain-state").replaceChildren(...statePanel(state, states, played, follow));
  }

  function follow(state: State) {
    choose(state);
    // The button that was pressed has gone with the old state's steps.
    find("#chain-state h3").focus({ preventScroll: true });
  }

  function playTurn() {
    if (!chosen.steps.length) choose(states[0]);
    const step = randomStep(chosen);
    choose(step.to, [...walk, step]);
    announce();
  }

  function announce() {
    setText(byId("chain-news"), `${tally(walk)} ${chosen.name} ${describe(chosen, states)}`);
  }
}

function randomStep({ steps }: State) {
  let roll = Math.random();
  for (const step of steps) {
    roll -= step.chance;
    if (roll < 0) return step;
  }
  return steps[steps.length - 1];
}

/** An arrow key moves to the nearest state in its direction, preferring the same row or column. */
function stateForKey(key: string, from: State, states: State[]) {
  if (key === "Home") return states[0];
  if (key === "End") return states[states.length - 1];
  if (!(key in ARROWS)) return undefined;
  const [across, up] = ARROWS[key];
  const candidates = states.flatMap((state) => {
    const [right, above] = [state.remembered - from.remembered, state.unseen - from.unseen];
    const [ahead, aside] = [right * across + above * up, Math.abs(right * up + above * across)];
    return ahead > 0 ? [{ state, effort: ahead + 2 * aside }] : [];
  });
  return candidates.sort((one, other) => one.effort - other.effort)[0]?.state ?? from;
}

// The chain in words: what a state means, its steps, and the table of them all.

import { html } from "../ui/dom.ts";
import { decimal, fixed, percent, say } from "../ui/messages.ts";
import { showNumbers } from "./controls.ts";
import type { State, Step } from "./data.ts";

const MISSES = ["second_known", "two_new"];

export function stepsInto(state: State, states: State[]) {
  return states.flatMap((each) => each.steps.filter((step) => step.to === state));
}

export function describe(state: State, states: State[]) {
  const { remembered, singles, hidden, steps } = state;
  if (!steps.length) return say("chain-end");
  const sentences = [
    state === states[0] && say("chain-start"),
    say("chain-table", { count: remembered + hidden }),
    remembered > singles && say("chain-known"),
    singles && say("chain-singles", { count: singles }),
    hidden && say(remembered ? "chain-hidden" : "chain-all-hidden", { count: hidden }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function tally(walk: Step[]) {
  if (!walk.length) return "";
  return say("chain-walked", {
    way: say(`way-${walk[walk.length - 1].way}`),
    turns: walk.length,
    misses: walk.filter(({ way }) => MISSES.includes(way)).length,
  });
}

export function statePanel(
  state: State,
  states: State[],
  walk: Step[],
  onFollow: (state: State) => void,
) {
  const left = say("chain-left", { turns: fixed(state.turnsLeft, 2) });
  return [
    html(
      "header",
      {},
      html("h3", { tabindex: -1 }, say("chain-heading", { state: state.name })),
      html("span", {}, left),
    ),
    ...(walk.length ? [html("p", { class: "tally" }, tally(walk))] : []),
    html("p", { class: "meaning" }, describe(state, states)),
    ...stepList("out", state.steps, onFollow),
    ...stepList("in", stepsInto(state, states), onFollow),
  ];
}

function stepList(direction: "in" | "out", steps: Step[], onFollow: (state: State) => void) {
  if (!steps.length) return [];
  const items = steps.map((step) => {
    const other = direction === "in" ? step.from : step.to;
    const button = html(
      "button",
      { type: "button" },
      html("b", {}, other.name),
      " ",
      html("span", {}, say(`way-${step.way}`)),
      " ",
      html("span", { class: "fraction" }, step.fraction),
      " ",
      html("b", {}, percent(step.chance, 1)),
    );
    button.addEventListener("click", () => onFollow(other));
    return html("li", {}, button);
  });
  return [
    html("h4", { class: direction }, say(direction === "in" ? "chain-in" : "chain-out")),
    html("ul", { class: `steps ${direction}` }, ...items),
  ];
}

export function showChainNumbers(label: string, states: State[]) {
  const headings = [
    say("chain-state-column"),
    say("chain-smallest-column"),
    say("chain-left-column"),
    say("chain-steps-column"),
  ];
  const stepText = ({ to, fraction }: Step) => say("chain-step", { state: to.name, fraction });
  showNumbers(
    "chain-numbers",
    label,
    headings,
    states.map(({ name, smallestGame, turnsLeft, steps }) => [
      name,
      String(smallestGame),
      decimal(turnsLeft, 2),
      steps.map(stepText).join("\n"),
    ]),
  );
}

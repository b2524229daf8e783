// Sparks for a match and confetti for an ending, on a layer that takes no input. The layer ends
// where the board does, so nothing flies across the words around it.

import { find, html } from "../ui/dom.ts";

const GOLDS = ["#e9a23b", "#f6c453"];
const COLOURS = [...GOLDS, "#e2574c", "#2aa79b", "#4f8fdd", "#ee86ad"];
const PIECES_IN_A_VOLLEY = 36;

const stage = find(".stage");
const layer = html("div", { class: "sparkle", "aria-hidden": "true" });
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
layer.addEventListener("animationend", ({ target }) => {
  if (target instanceof Element) target.remove();
  if (!layer.firstChild) layer.remove();
});

export function clearSparkle() {
  layer.replaceChildren();
  layer.remove();
}

/**
 * Throws a ring of sparks from the edge of each card. `run` counts the matches in a row, from 1,
 * and a longer run makes the ring fuller, wider and more colourful.
 */
export function throwSparks(cards: Element[], run: number) {
  const level = Math.min(run, 5);
  const count = 5 + 3 * level;
  const colours = COLOURS.slice(0, level + 1);
  show(() =>
    cards.flatMap((card) => {
      const origin = stage.getBoundingClientRect();
      const { x, y, width, height } = card.getBoundingClientRect();
      const size = Math.min(width, height);
      return Array.from({ length: count }, (_, index) => {
        const angle = (2 * Math.PI * (index + between(0, 0.6))) / count;
        const reach = size * between(0.2, 0.3 + 0.09 * level);
        return styled(html("i", { class: "spark" }), {
          x: `${x - origin.x + width * (0.5 + 0.45 * Math.cos(angle))}px`,
          y: `${y - origin.y + height * (0.5 + 0.45 * Math.sin(angle))}px`,
          dx: `${reach * Math.cos(angle)}px`,
          dy: `${reach * Math.sin(angle)}px`,
          across: `${size * between(0.17, 0.3)}px`,
          colour: colours[index % colours.length],
          time: `${between(0.55, 0.8)}s`,
          delay: "0.16s",
        });
      });
    }),
  );
}

/** Throws one to three volleys from the two lower corners. The third is mostly gold stars. */
export function throwConfetti(volleys: number) {
  show(() =>
    Array.from({ length: volleys * PIECES_IN_A_VOLLEY }, (_, index) => {
      const volley = Math.floor(index / PIECES_IN_A_VOLLEY);
      const fromLeft = index % 2 === 0;
      const isStar = volley === 2 && index % 3 > 0;
      return styled(html("i", { class: isStar ? "star" : "paper" }), {
        x: fromLeft ? "0cqw" : "100cqw",
        y: "103cqh",
        dx: `${between(8, 80) * (fromLeft ? 1 : -1)}cqw`,
        dy: `${-between(45, 80 + 8 * volley)}cqh`,
        across: `calc(${between(0.8, 1.3) * (isStar ? 2.3 : 1)} * (0.4rem + 1.5vmin))`,
        colour: pick(isStar ? GOLDS : COLOURS),
        spin: `${between(-1, 1) * (isStar ? 0.6 : 2)}turn`,
        flutter: `${isStar ? 0 : between(2, 5)}turn`,
        time: `${between(1.6, 2.1)}s`,
        delay: `${0.15 + 0.3 * volley + between(0, 0.12)}s`,
      });
    }),
  );
}

function show(makePieces: () => Element[]) {
  if (stillness.matches) return;
  layer.append(...makePieces());
  if (!layer.isConnected) stage.append(layer);
}

function styled(piece: HTMLElement | SVGElement, properties: Record<string, string>) {
  for (const [name, value] of Object.entries(properties)) {
    piece.style.setProperty(`--${name}`, value);
  }
  return piece;
}

function between(low: number, high: number) {
  return low + Math.random() * (high - low);
}

function pick(choices: string[]) {
  return choices[Math.floor(between(0, choices.length))];
}

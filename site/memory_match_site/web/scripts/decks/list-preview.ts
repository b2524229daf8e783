// Shows how the list in the paste box reads, with each guess as a choice that can be changed.

import { askLater, explain } from "../engine/ask.ts";
import type { ListPreview, ReadingChoices } from "../generated/protocol.ts";
import { byId, find, html, setText } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { withSumsInOrder } from "../ui/sums.ts";

const separator = byId("list-separator");
const other = byId("list-other");
const header = byId("list-header");
const markup = byId("list-html");
const continued = byId("list-continued");
const columns = [byId("list-first"), byId("list-second")];
/** A long list takes a moment to parse, so its preview waits for a gap in the typing. */
const LONG_TEXT = 20_000;
const GAP_MILLISECONDS = 300;

/** Only the choices that the player has changed. The engine guesses the others each time. */
let choices: ReadingChoices = noChoices();
let text = "";
let waiting = 0;
/** "Something else" stays chosen while its field is still empty. */
let choseSeparator = false;

export function setUpListPreview(onChoice: (choices: ReadingChoices) => void) {
  const on: (control: Element, change: () => Partial<ReadingChoices>) => void = (control, change) =>
    control.addEventListener("input", () => {
      choices = { ...choices, ...change() };
      onChoice(choices);
      paint();
    });
  const split = () => {
    choseSeparator = true;
    return { separator: separator.value || other.value, columns: [], header: null };
  };
  on(separator, split);
  on(other, split);
  on(header, () => ({ header: header.checked }));
  on(markup, () => ({ html: markup.checked }));
  on(continued, () => ({ continued: continued.checked }));
  for (const select of columns) {
    on(select, () => ({ columns: columns.map(({ value }) => value).filter(Boolean) }));
  }
}

export function previewList(list: { paste: string; choices: ReadingChoices }) {
  text = list.paste;
  if (list.choices !== choices) choseSeparator = false;
  choices = list.choices;
  clearTimeout(waiting);
  if (text.length < LONG_TEXT) paint();
  else waiting = window.setTimeout(paint, GAP_MILLISECONDS);
}

export function noChoices(): ReadingChoices {
  return { separator: "", header: null, columns: [], html: false, continued: false };
}

async function paint() {
  const asked = { text, choices };
  const preview = text.trim() ? (await askLater("preview_list", asked))?.answer : undefined;
  if (asked.text !== text || asked.choices !== choices) return;
  byId("list-preview").hidden = !preview;
  if (!preview) return;
  paintChoices(preview);
  const summary = byId("list-summary");
  summary.toggleAttribute("data-problem", Boolean(preview.problem));
  setText(summary, preview.problem ? explain(preview.problem) : summarise(preview));
  const cell = (card: string) => html("td", { dir: "auto" }, ...withSumsInOrder(card));
  const rows = preview.first_pairs.map(([first, second = first]) =>
    html("tr", {}, cell(first), cell(second)),
  );
  byId("list-pairs").hidden = !rows.length;
  find("#list-pairs tbody").replaceChildren(...rows);
  const count = preview.left_out.length;
  byId("list-left-out").hidden = !count;
  setText(find("#list-left-out summary"), say("list-left-out", { count }));
  const reasons = preview.left_out.map(({ row, why, text }) =>
    html("li", {}, say(`left-out-${why}`, { row: String(row), text })),
  );
  find("#list-left-out ul").replaceChildren(...reasons);
}

function paintChoices(preview: ListPreview) {
  const named = [...separator.options].some(({ value }) => value && value === preview.separator);
  if (!choseSeparator) {
    separator.value = named ? preview.separator : "";
    other.value = named ? "" : preview.separator;
  }
  hideLabel(other, separator.value !== "");
  header.checked = choices.header ?? preview.header.length > 0;
  markup.checked = choices.html;
  hideLabel(markup, !preview.has_markup);
  continued.checked = choices.continued;
  hideLabel(continued, !choices.continued && !preview.left_out.some(({ why }) => why === "alone"));
  for (const [side, select] of columns.entries()) {
    const options = preview.columns.map(({ number, sample }) =>
      html("option", { value: number }, say("list-column", { number, sample })),
    );
    if (side) options.push(html("option", { value: "" }, say("list-same-card")));
    select.replaceChildren(...options);
    // If the list has a problem, select nothing, so that picking any column counts as a change.
    select.value = String(
      preview.chosen[side] ?? choices.columns[side] ?? (preview.problem ? "none" : ""),
    );
    hideLabel(select, preview.columns.length < 2);
  }
}

function summarise({ count, chosen, title, header, first_pairs }: ListPreview) {
  return [
    say(chosen.length === 1 ? "list-twins" : "list-pairs", { count }),
    title && say("list-title", { title }),
    header.length > 0 && say("list-labelled", { label: header[0] }),
    count > first_pairs.length && say("list-first-shown", { count: first_pairs.length }),
  ]
    .filter(Boolean)
    .join(" ");
}

function hideLabel(control: Element, hidden: boolean) {
  control.closest("label")?.toggleAttribute("hidden", hidden);
}

// Finding and making elements. Strings always become text, never markup.

import type { TagsById } from "../generated/elements.ts";

export type Attributes = Record<string, string | number | boolean | null | undefined>;
type Child = Node | string | null | false;
export type Offer = { label: string; run: () => unknown };

export type ElementId = keyof TagsById;
export type IdOf<Tag> = { [Id in ElementId]: TagsById[Id] extends Tag ? Id : never }[ElementId];
type ElementWith<Id extends ElementId> = TagsById[Id] extends keyof HTMLElementTagNameMap
  ? HTMLElementTagNameMap[TagsById[Id]]
  : SVGElement;
/** A selector may name an id only at its start, where the id can be checked. */
type Checked<Selector> = Selector extends `#${ElementId} ${string}`
  ? Selector
  : Selector extends `${string}#${string}`
    ? never
    : Selector;

/** The id must be one that a template has. */
export function byId<Id extends ElementId>(id: Id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`No #${id} in the page.`);
  return element as ElementWith<Id>;
}

export function find<Selector extends string, T extends Element = HTMLElement>(
  selector: Checked<Selector> & Selector,
  type?: new () => T,
  within: ParentNode = document,
): T {
  const element = within.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`No ${selector} in the page.`);
  return element as T;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A button at the end of a message. */
export function offerButton({ label, run }: Offer) {
  const button = html("button", { type: "button", class: "button offer" }, label);
  button.addEventListener("click", run);
  return button;
}

/** Draws the page's symbol whose id is `icon-` followed by this name. */
export function icon(name: string) {
  return svg(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `#icon-${name}` }),
  );
}

/** Sets only the attributes that differ. True sets an empty one, and false or null removes it. */
export function setAttributes(element: Element, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

export function setText(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

/** A table whose rows are each headed by their first cell. */
export function table(headings: string[], rows: string[][]) {
  const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
  const body = rows.map(([first, ...rest]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      ...rest.map((text) => html("td", {}, text)),
    ),
  );
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...body));
}

function filled<T extends Element>(element: T, attributes: Attributes, children: Child[]) {
  setAttributes(element, attributes);
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

// A row of a list that leads somewhere: a picture, a title, and a line about it.

import type { ComponentChildren } from "preact";

type Props = {
  picture?: ComponentChildren;
  title: ComponentChildren;
  about?: ComponentChildren;
  /** At the end of the row, such as an arrow. */
  end?: ComponentChildren;
  disabled?: boolean;
  onClick: () => unknown;
};

export function Item({ picture, title, about, end, disabled, onClick }: Props) {
  return (
    <button type="button" class="item" disabled={disabled} onClick={onClick}>
      {picture}
      <span>
        <b>{title}</b> {about && <small>{about}</small>}
      </span>
      {end}
    </button>
  );
}

// The fields for the teams' names, in the New game sheet and in their own dialog.

const fields = (group: HTMLElement) => [...group.querySelectorAll("input")];

export function fillTeamFields(group: HTMLElement, names: readonly string[]) {
  for (const [seat, field] of fields(group).entries()) field.value = names[seat] ?? "";
}

export function showTeamFields(group: HTMLElement, count: number) {
  for (const [seat, row] of [...group.children].entries()) {
    row.toggleAttribute("hidden", seat >= count);
  }
}

/** The names in the fields that are showing. */
export function typedTeamNames(group: HTMLElement) {
  return fields(group)
    .filter((field) => !field.parentElement?.hidden)
    .map(({ value }) => value);
}

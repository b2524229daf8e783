// The order in which people expect titles, with "Week 2" before "Week 10".

export function inNaturalOrder<T extends { title: string }>(items: T[], locale: string) {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return [...items].sort((first, second) => compare(first.title, second.title));
}

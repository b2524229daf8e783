// The other features that the menu leads to. The menu closes by itself as their dialogs open.

export type Tools = Record<
  | "openCalendar"
  | "openCards"
  | "openRecords"
  | "openTeamNames"
  | "openHandOut"
  | "openClassResults"
  | "makeDeck"
  | "playSeeThrough",
  () => unknown
>;

// Written by `make protocol` from memory_match.api. Do not edit.

export interface Actions {
  open_address: { args: { parts: Array<[string, string]>; shown?: number | null }; answer: null };
  open_daily: { args: Record<string, never>; answer: null };
  enter_deal: { args: { typed: string }; answer: null };
  new_deal: { args: { pairs?: number | null; mode?: ModeName | null; level?: Level | null }; answer: null };
  replay: { args: Record<string, never>; answer: null };
  unfinished_games: { args: Record<string, never>; answer: Array<UnfinishedGame> };
  tap: { args: { card?: number | null }; answer: null };
  early_tap: { args: { card: number; cards: number }; answer: null };
  tick: { args: { ticket: string }; answer: null };
  hint: { args: Record<string, never>; answer: null };
  best_move: { args: Record<string, never>; answer: Reason | null };
  set_pause: { args: { pause: Pause }; answer: null };
  refresh: { args: Record<string, never>; answer: null };
  prepare: { args: Record<string, never>; answer: Array<string> };
  daily_standing: { args: Record<string, never>; answer: DailyStanding };
  achievements: { args: Record<string, never>; answer: Achievements };
  statistics: { args: Record<string, never>; answer: Statistics };
  check_records_file: { args: { name: string; size: number }; answer: null };
  export_records: { args: Record<string, never>; answer: string };
  import_records: { args: { text: string }; answer: RecordsImported };
  clear_records: { args: Record<string, never>; answer: null };
  list_decks: { args: Record<string, never>; answer: Array<ListedDeck> };
  play_deck: { args: { key: string }; answer: null };
  read_deck: { args: { key: string }; answer: Draft };
  check_deck: { args: { draft: Draft; pictures: Array<string> }; answer: string };
  save_deck: { args: { draft: Draft }; answer: string };
  remove_deck: { args: { key: string; successor?: string | null }; answer: string | null };
  deck_link: { args: { key: string }; answer: string | null };
  export_deck: { args: { key: string; pictures: Record<string, string> }; answer: string };
  check_deck_file: { args: { name: string; size: number }; answer: null };
  read_deck_file: { args: { text: string }; answer: DeckFile };
  add_pasted: { args: { draft: Draft; text: string; header: boolean | null }; answer: Pasted };
  add_photos: { args: { draft: Draft; photos: Array<Cell>; named: boolean }; answer: Draft };
  check_room: { args: { draft: Draft; count: number }; answer: null };
  check_picture: { args: { name: string; width: number; height: number }; answer: null };
  name_picture: { args: { data: string }; answer: string };
}

export interface Achievements {
  best: boolean;
  streak: number;
}

/** The share of games that scored from `min` to `max`. */
export interface Bar {
  min: number;
  max: number;
  yours: number;
  perfect: number;
}

/** `title` is null for a deck that is not on this device. */
export interface BoardStatistics {
  deck: string;
  title: string | null;
  pairs: number;
  games: number;
  best: number | null;
  average: number | null;
  par: number;
  histogram: Array<Bar>;
  trend: Array<TrendPoint>;
  recent: Array<RecordView>;
}

export type CardState = "down" | "up" | "matched";

export interface CardView {
  state: CardState;
  face: FaceView | null;
  owner: number | null;
}

export interface Cell {
  text: string;
  picture: string;
}

/** A `RequestContext`. */
export interface Context {
  time: number;
  date: number;
  utc_offset: number;
  random: number;
}

export interface DailyStanding {
  score: number | null;
  finished: boolean;
  streak: number;
}

export interface DeckFile {
  draft: Draft;
  pictures: Record<string, string>;
}

/** `drawn` is true of the shapes. `longest_text` is 0 if no card shows words. */
export interface DeckView {
  id: string;
  title: string;
  drawn: boolean;
  default_pairs: number;
  max_pairs: number;
  longest_text: number;
}

/** With `twins`, each row's first cell is both its cards. */
export interface Draft {
  title: string;
  languages: [string, string];
  twins: boolean;
  rows: Array<[Cell, Cell]>;
}

export type FaceKind = "shape" | "text" | "picture";

/** `text` is the shape's name, the card's words, or the picture's description. */
export interface FaceView {
  kind: FaceKind;
  text: string;
  picture: string;
  language: string;
}

export type Grade = "flawless" | "close" | "strong" | "done";

export type Level = "easy" | "normal" | "strong" | "perfect";

export interface ListedDeck {
  key: string;
  id: string;
  title: string;
  count: number;
  own: boolean;
  saved: number;
  editable: boolean;
}

export type MistakeKind = "forgot_partner" | "ignored_hint" | "seen_first" | "seen_second" | "marked_second";

export interface MistakeView {
  kind: MistakeKind;
  card: number;
  seen_on: number;
}

export type ModeName = "solo" | "two" | "recall" | "computer";

/** What a mode offers. The page asks this, and uses the name only to label it. */
export interface ModeView {
  name: ModeName;
  seats: Array<Role>;
  versus: boolean;
  hints: boolean;
  best_move: boolean;
  shows_seen: boolean;
  has_computer: boolean;
}

export interface OpponentStatistics {
  level: Level;
  won: number;
  tied: number;
  lost: number;
}

export type OutcomeKind = "opened" | "revealed" | "marked" | "matched" | "missed" | "turned_back" | "ended";

export interface OutcomeView {
  kind: OutcomeKind;
  cards: Array<number>;
  seat: number;
}

export interface PartsView {
  par: number;
  luck: number;
  mistakes: number;
  hints: number;
}

/** The draft with a list added, and how the list was read. */
export interface Pasted {
  draft: Draft;
  count: number;
  twins: boolean;
  title: string;
  header: Array<string>;
}

export type Pause = "short" | "normal" | "long" | "tap";

export type PhaseName = "ready" | "one_up" | "paused" | "over";

/** The page turns the code and the facts into a sentence. */
export interface Problem {
  code: string;
  facts: Record<string, string | number>;
}

export type Reason = "known_pair" | "new_card" | "partner" | "another_new_card";

/** The state of the Markov chain, and the turns that best play would still need. */
export interface RecallView {
  alpha: number;
  beta: number;
  left: number;
}

/** `points` is each seat's pairs, in a game where seats compete. */
export interface RecordView {
  mode: ModeName;
  level: Level | "";
  ranked: boolean;
  time: number;
  score: number;
  hints: number;
  points: [number, number] | null;
  replay: boolean;
  daily: boolean;
}

export interface RecordsImported {
  added: number;
  repeated: number;
}

/** A `refusal` means that the action was not done. `warnings` are about something else. */
export interface Reply {
  view: View;
  outcomes: Array<OutcomeView>;
  answer: unknown;
  refusal: Problem | null;
  warnings: Array<Problem>;
  writes: Array<["put" | "append" | "delete", string, string]>;
}

/** `stored` has the entries that changed since the last request: null for one that has gone. */
export interface Request {
  action: string;
  args: unknown;
  context: Context;
  stored: Record<string, string | null>;
}

export interface Result {
  winner: number | null;
  review: ReviewView | null;
}

/** `as_good_as` is the share of deals in which perfect recall scores this or worse. */
export interface ReviewView {
  parts: PartsView;
  tenths: PartsView;
  grade: Grade;
  turns: Array<TurnView>;
  costliest: Array<number>;
  histogram: Array<Bar>;
  as_good_as: number;
  standing: Standing;
}

export type Role = "you" | "player" | "computer";

export type Standing = "luckiest" | "usual" | "beyond" | "never";

export interface Statistics {
  boards: Array<BoardStatistics>;
  opponents: Array<OpponentStatistics>;
}

/** The mean cost of mistakes, from game number `first` to `last`. */
export interface TrendPoint {
  first: number;
  last: number;
  cost: number;
}

/** `cost_tenths` is the turn's share of the tenths shown for all mistakes. */
export interface TurnView {
  number: number;
  cards: [number, number];
  matched: boolean;
  verdict: Verdict;
  cost_tenths: number;
  projected: number;
  mistakes: Array<MistakeView>;
}

export interface UnfinishedGame {
  title: string;
  pairs: number;
  deal: number;
  mode: ModeName;
  level: Level | "";
  found: number;
  daily: boolean;
  link: string;
}

export type Verdict = "hinted" | "mistaken" | "lucky" | "unlucky" | "best";

/** `wait` is the milliseconds after which to send `tick` with `ticket`. */
export interface View {
  id: number;
  deck: DeckView;
  pairs: number;
  deal: number;
  mode: ModeView;
  level: Level | "";
  link: string;
  replay: boolean;
  daily: boolean;
  replay_forfeits: boolean;
  pause: Pause;
  phase: PhaseName;
  locked: boolean;
  wait: number | null;
  ticket: string;
  moves: number;
  cards: Array<CardView>;
  turn_cards: Array<number>;
  marked: number | null;
  score: number;
  hints: number;
  seat: number;
  points: Array<number>;
  recall: RecallView | null;
  result: Result | null;
}

// Written by `make protocol` from memory_match.api. Do not edit.

export interface Actions {
  learning_aids: { args: Record<string, never>; answer: AidsView };
  dealt_pairs: { args: Record<string, never>; answer: Array<[FaceView, FaceView]> };
  daily_week: { args: Record<string, never>; answer: DailyWeek | null };
  daily_month: { args: { month?: number | null }; answer: DailyMonth };
  challenge: { args: Record<string, never>; answer: ChallengeView | null };
  shared_result: { args: { name: string; hosted?: boolean }; answer: SharedResult | null };
  player_name: { args: Record<string, never>; answer: string };
  set_player_name: { args: { name: string }; answer: string };
  course_report: { args: { link: string; earlier: CourseRecord }; answer: CourseReport };
  deck_media: { args: { deck: string }; answer: Array<string> };
  package: { args: { deck: string; parts: Array<[string, string]>; kit: Kit; media: Record<string, string>; untitled: string }; answer: Package };
  open_package: { args: { link: string; progress?: string }; answer: null };
  check_deck_file: { args: { name: string; size: number; characters?: number }; answer: null };
  check_deck_export: { args: { size: number }; answer: null };
  list_decks: { args: { covers?: boolean; words_language?: string }; answer: DeckList };
  play_deck: { args: { deck: string }; answer: null };
  new_game: { args: { deck: string; pairs: number; mode: ModeName; level: Level }; answer: null };
  follow_deck: { args: { deck: string }; answer: null };
  remove_deck: { args: { deck: string }; answer: null };
  restore_previous_deck: { args: { deck: string }; answer: SavedDeck };
  export_deck: { args: { deck: string }; answer: DeckFile };
  export_draft: { args: { draft: Draft }; answer: DeckFile };
  read_deck_file: { args: { text: string }; answer: DeckFile };
  import_deck: { args: { text: string; pictures: Array<string>; resolution: Resolution }; answer: SavedDeck };
  add_photos: { args: { draft: Draft; photos: Array<Cell> }; answer: DraftContent };
  add_sounds: { args: { draft: Draft; sounds: Array<Cell> }; answer: DraftContent };
  check_sound: { args: { name: string; size: number; seconds?: number }; answer: null };
  check_room: { args: { draft: Draft; count: number }; answer: null };
  check_picture: { args: { name: string; width: number; height: number }; answer: null };
  new_draft: { args: { deck?: string | null }; answer: Draft };
  read_draft: { args: { key: string; copy: boolean }; answer: Draft };
  move_draft: { args: { key: string; copy: Draft }; answer: null };
  losses: { args: { draft: Draft }; answer: Losses };
  save_deck: { args: { draft: Draft; pictures: Record<string, number> }; answer: SavedDeck };
  set_gentle_cards: { args: { cards: GentleCards }; answer: null };
  lock_controls: { args: { locked: boolean }; answer: null };
  hand_out: { args: { deck: string; site: string; pairs?: number; mode?: ModeName; level?: Level | ""; teams?: number; lang?: string; same_deal?: boolean; typed_deal?: string }; answer: HandOut };
  paper_cards: { args: { deck: string }; answer: PaperCards };
  preview_list: { args: { text: string; choices: ReadingChoices }; answer: ListPreview };
  add_list: { args: { draft: Draft }; answer: Added };
  read_column: { args: { text: string; row: number; beside_cards: boolean }; answer: Array<string> | null };
  check_list_file: { args: { name: string; size: number }; answer: null };
  check_list_length: { args: { characters: number }; answer: null };
  adopt_entries: { args: { entries: Record<string, string> }; answer: Array<string> };
  tap: { args: { card?: number | null }; answer: null };
  early_tap: { args: { card: number; cards: number }; answer: null };
  tick: { args: { ticket: string }; answer: null };
  hint: { args: Record<string, never>; answer: null };
  best_move: { args: Record<string, never>; answer: Reason | null };
  new_deal: { args: { pairs?: number | null }; answer: null };
  enter_deal: { args: { typed: string }; answer: null };
  open_daily: { args: { date?: number | null }; answer: null };
  replay: { args: Record<string, never>; answer: null };
  undo_replay: { args: Record<string, never>; answer: null };
  unfinished_games: { args: { limit?: number }; answer: Array<UnfinishedGame> };
  game_to_offer: { args: Record<string, never>; answer: GameOffer | null };
  set_pause: { args: { pause: Pause }; answer: null };
  set_muted: { args: { muted: boolean }; answer: null };
  refresh: { args: Record<string, never>; answer: null };
  open_address: { args: { parts: Array<[string, string]>; shown?: number | null; framed?: boolean }; answer: DeckFile | null };
  resume: { args: { game: number }; answer: null };
  restore: { args: { parts: Array<[string, string]>; shown: number; peeking: boolean }; answer: null };
  prepare: { args: Record<string, never>; answer: Dealt };
  check_records_file: { args: { name: string; size: number }; answer: null };
  daily_standing: { args: Record<string, never>; answer: DailyStanding };
  achievements: { args: Record<string, never>; answer: Achievements };
  statistics: { args: Record<string, never>; answer: Statistics };
  export_records: { args: Record<string, never>; answer: string };
  import_records: { args: { text: string }; answer: RecordsImported };
  clear_records: { args: Record<string, never>; answer: null };
  check_pasted_results: { args: { characters: number }; answer: null };
  find_results: { args: { text: string }; answer: Array<FoundLink> };
  class_results: { args: { results: Array<PupilResult> }; answer: Array<ClassGroup> };
  write_csv: { args: { rows: Array<Array<string | number>>; decimal_comma: boolean }; answer: string };
  read_result: { args: { link: string }; answer: PupilResult };
  name_teams: { args: { names: Array<string> }; answer: null };
  set_numbered: { args: { numbered: boolean }; answer: null };
  new_team_game: { args: { deck: string; pairs: number; names: Array<string> }; answer: null };
}

export type ImmediateAction =
  | "tap"
  | "early_tap"
  | "tick"
  | "hint"
  | "new_deal"
  | "replay"
  | "undo_replay"
  | "refresh"
  | "set_pause"
  | "set_muted"
  | "set_gentle_cards"
  | "lock_controls"
  | "name_teams"
  | "set_numbered";

/** `daily_waiting`: this was another day's deal, and today's is still to be played. */
export interface Achievements {
  best: boolean;
  streak: number;
  daily_waiting: boolean;
}

export interface Added {
  draft: DraftContent;
  count: number;
  left_out: number;
}

/** `backs` is each card's side, and is empty if all have the same back. */
export interface AidsView {
  backs: Array<number>;
  study_before: boolean;
  study_after: boolean;
}

/** The share of games that scored from `min` to `max`. */
export interface Bar {
  min: number;
  max: number;
  yours: number;
  perfect: number;
}

/** `title` is null for a deck whose name is not known. */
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

/** `late` is played on another day, and `closed` cannot be played. A replay has no `score`. */
export interface CalendarDay {
  date: number;
  today: boolean;
  state: DayState;
  score: number | null;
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
  sound: string;
}

/** `by` may be empty. `comparison` waits for the end, as luck says something of the board. */
export interface ChallengeView {
  by: string;
  replay: boolean;
  score: number;
  hints: number;
  comparison: Comparison | null;
}

/** One deck at one size. If `drawn`, each pair's first face is the name of a shape. */
export interface ClassGroup {
  title: string;
  drawn: boolean;
  pairs: number;
  pupils: number;
  rows: Array<ClassRow>;
  missed: Array<MissedPair>;
}

export interface ClassLink {
  address: string;
  fits_chat: boolean;
  qr: QrFit;
}

/** `attempt` counts from 1 in the order pasted. `same_moves` is as under another name. */
export interface ClassRow {
  marks: Marks;
  attempt: number;
  attempts: number;
  same_moves: boolean;
}

/** `number` counts from 1, and `sample` is the column's first cell. */
export interface ColumnView {
  number: number;
  sample: string;
}

/** `lead` is how many turns fewer the player took. */
export interface Comparison {
  yours: Side;
  theirs: Side;
  lead: number;
}

/** A `RequestContext`. */
export interface Context {
  time: number;
  date: number;
  utc_offset: number;
  random: number;
}

/** A pupil's `lesson_status`, `score.raw` and `suspend_data`, as SCORM 1.2 writes them. */
export interface CourseRecord {
  status: string;
  score: string;
  progress: string;
}

export interface CourseReport {
  record: CourseRecord;
  credit: Credit;
}

export type Credit = "full" | "unscored" | "none";

/** `previous` and `next` are months, as in 202701, where the calendar reaches them. */
export interface DailyMonth {
  days: Array<CalendarDay>;
  previous: number | null;
  next: number | null;
  streak: number;
}

export interface DailyStanding {
  score: number | null;
  finished: boolean;
  streak: number;
}

/** The day that a daily deal belongs to, as in 20270131. A `late` one was begun after it. */
export interface DailyView {
  date: number;
  today: boolean;
  late: boolean;
}

/** `days` end with today. `late` is the date of the game on screen, if it was played later. */
export interface DailyWeek {
  days: Array<CalendarDay>;
  late: number | null;
}

export type DayState = "done" | "late" | "open" | "closed";

/** What is on the board's cards, sorted so as not to say where. */
export interface Dealt {
  texts: Array<string>;
  pictures: Array<string>;
  sounds: Array<string>;
}

/** A deck file's text without its media, and the description of each picture and sound by id. */
export interface DeckFile {
  text: string;
  title: string;
  pictures: Record<string, string>;
  sounds: Record<string, string>;
  replaces: Replacement | null;
}

export interface DeckList {
  decks: Array<ListedDeck>;
  featured: Array<string>;
  themes: Array<ListedTheme>;
  shapes: ListedTheme | null;
  words_language: string;
  drafts: Array<ListedDraft>;
}

export interface DeckVersion {
  title: string;
  count: number;
  edited: number;
}

/** `drawn` is true of the shapes. `longest_text` is 0 if no card shows words. */
export interface DeckView {
  id: string;
  title: string;
  drawn: boolean;
  look: Look;
  default_pairs: number;
  max_pairs: number;
  longest_text: number;
}

/** Stored as it is, under `key`. In an edit, `base` is when `deck` had last been edited. */
export interface Draft {
  title: string;
  languages: [string, string];
  twins: boolean;
  aids: DraftAids;
  rows: Array<[Cell, Cell]>;
  format: number;
  key: string;
  deck: string;
  base: number;
  updated: number;
  paste: string;
  choices: ReadingChoices;
}

/** A deck's `Aids`. Twins have two sides too, so that one can be heard and the other read. */
export interface DraftAids {
  spoken: [boolean, boolean];
  sound_only: [boolean, boolean];
  backs: boolean;
  study: boolean;
}

/** With `twins`, each row's first cell is both its cards, and the second is only hidden. */
export interface DraftContent {
  title: string;
  languages: [string, string];
  twins: boolean;
  aids: DraftAids;
  rows: Array<[Cell, Cell]>;
}

export type FaceKind = "shape" | "text" | "picture";

/** `text` is the shape's name, the card's words, or the picture's description. */
export interface FaceView {
  kind: FaceKind;
  text: string;
  picture: string;
  language: string;
  sound: string;
  spoken: boolean;
  sound_only: boolean;
}

/** `name` is for saying whose it is, should it be refused. `count` is how often it was there. */
export interface FoundLink {
  link: string;
  name: string;
  count: number;
}

export interface GameOffer {
  id: number;
  finished: boolean;
}

export type GentleCards = "hidden" | "peek" | "open";

export interface GentleView {
  cards: GentleCards;
  peeking: boolean;
  controls_locked: boolean;
}

export type Grade = "flawless" | "close" | "strong" | "done";

/** It has either a `link` or an `obstacle`. `deal` is None if each player gets a new one. */
export interface HandOut {
  title: string;
  own: boolean;
  sizes: Array<number>;
  pairs: number;
  deal: number | null;
  gives_results: boolean;
  link: ClassLink | null;
  obstacle: Obstacle | null;
}

/** A release, to make packages of: the text of its pages, and the hash of each other file. */
export interface Kit {
  texts: Record<string, string>;
  assets: Record<string, string>;
}

export interface LeftOutView {
  row: number;
  why: Omission;
  text: string;
}

export type Level = "easy" | "normal" | "strong" | "perfect";

/** How a list reads. With a `problem`, the rest still says what can be chosen. */
export interface ListPreview {
  problem: Problem | null;
  separator: string;
  columns: Array<ColumnView>;
  chosen: Array<number>;
  title: string;
  header: Array<string>;
  count: number;
  first_pairs: Array<Array<string>>;
  left_out: Array<LeftOutView>;
  has_markup: boolean;
}

/** `cover` is its first pair, or nothing if that was not read. */
export interface ListedDeck {
  id: string;
  title: string;
  count: number;
  own: boolean;
  edited: number;
  editable: boolean;
  has_previous: boolean;
  max_pairs: number;
  cover: Array<FaceView>;
}

/** `deck` is the id of the deck that it is an edit of. */
export interface ListedDraft {
  key: string;
  deck: string | null;
  title: string;
  count: number;
  updated: number;
}

export interface ListedTheme {
  twins: ListedDeck;
  words: ListedDeck;
}

export type Look = "symbols" | "pictures" | "words";

/** What saving a draft would take away: hidden second cards, and games under way. */
export interface Losses {
  cards: number;
  games: number;
}

/** `mark` is out of 100, and `turns` leaves out the hints. */
export interface Marks {
  name: string;
  deal: number;
  mark: number;
  stars: number;
  turns: number;
  hints: number;
  replay: boolean;
  deck_changed: boolean;
}

/** Of the pupils who were `dealt` it, so many `pupils` missed it, so many `times` in all. */
export interface MissedPair {
  faces: [string, string];
  pupils: number;
  dealt: number;
  times: number;
}

export type MistakeKind = "forgot_partner" | "ignored_hint" | "seen_first" | "seen_second" | "marked_second";

export interface MistakeView {
  kind: MistakeKind;
  card: number;
  seen_on: number;
}

export type ModeName = "solo" | "two" | "recall" | "computer" | "gentle" | "teams";

/** What a mode offers. The page asks this, and uses the name only to label it. */
export interface ModeView {
  name: ModeName;
  seats: Array<Role>;
  versus: boolean;
  hints: boolean;
  best_move: boolean;
  shows_seen: boolean;
  has_computer: boolean;
  gentle: boolean;
  teams: boolean;
}

/** In place of a reply: read the entries under this prefix, and ask again. */
export interface Needs {
  needs: string;
}

export type Obstacle = "disk" | "media" | "length";

export type Omission = "alone" | "repeat";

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

/** What to zip: these texts, and the assets and media at these paths. */
export interface Package {
  title: string;
  texts: Record<string, string>;
  files: Array<string>;
}

/** `two_backs` means that each side of a pair has a back of its own. */
export interface PaperCards {
  pairs: Array<Array<FaceView>>;
  two_backs: boolean;
}

export interface PartsView {
  par: number;
  luck: number;
  mistakes: number;
  hints: number;
}

export type Pause = "short" | "normal" | "long" | "tap";

export type PhaseName = "ready" | "one_up" | "paused" | "over";

/** The page turns the code and the facts into a sentence. */
export interface Problem {
  code: string;
  facts: Record<string, string | number>;
}

/** `dealt` has each pair's two faces and its known misses, and is empty if the deck changed. */
export interface PupilResult {
  deck: string;
  title: string;
  drawn: boolean;
  pairs: number;
  moves: string;
  marks: Marks;
  dealt: Array<[string, string, number]>;
}

export type QrFit = "clear" | "dense" | "too_long";

/** A `Reading`, as the page holds it. */
export interface ReadingChoices {
  separator: string;
  header: boolean | null;
  columns: Array<string>;
  html: boolean;
  continued: boolean;
}

export type Reason = "known_pair" | "new_card" | "partner" | "another_new_card";

/** The state of the Markov chain, and the turns that best play would still need. */
export interface RecallView {
  alpha: number;
  beta: number;
  left: number;
}

/** `points` is each seat's pairs, where seats compete. `daily` is that deal's date. */
export interface RecordView {
  mode: ModeName;
  level: Level | "";
  ranked: boolean;
  time: number;
  score: number;
  hints: number;
  points: Array<number> | null;
  replay: boolean;
  daily: number | null;
}

export interface RecordsImported {
  added: number;
  repeated: number;
}

/** What it would mean to put a deck that has arrived in the place of the copy here. */
export interface Replacement {
  yours: DeckVersion;
  arrived: DeckVersion;
  newer: boolean;
  games_ended: number;
}

/** A `refusal` means that the action was not done. `warnings` are about something else. */
export interface Reply {
  view: View | null;
  outcomes: Array<OutcomeView>;
  answer: unknown;
  refusal: Problem | null;
  warnings: Array<Problem>;
  writes: Array<Write>;
  changed: Array<string>;
  launch: string | null;
}

/** `read` has, for each prefix read since the last request, all the entries under it. */
export interface Request {
  action: string;
  args: unknown;
  context: Context;
  read: Record<string, Record<string, string>>;
}

export type Resolution = "replace" | "keep_both";

/** Where seats compete, `leaders` have most pairs. If there is just one, it is the `winner`. */
export interface Result {
  winner: number | null;
  leaders: Array<number>;
  review: ReviewView | null;
  stars: number | null;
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

export type Role = "you" | "player" | "team" | "computer";

/** `beside` means that the deck had been changed meanwhile, so both were kept. */
export interface SavedDeck {
  id: string;
  title: string;
  beside: boolean;
}

/** `link` is what follows `#`. `homework` is whether a teacher may have made the deck. */
export interface SharedResult {
  link: string;
  homework: boolean;
}

/** One of two finished games. `hints` is how many it used. */
export interface Side {
  score: number;
  hints: number;
  replay: boolean;
  tenths: PartsView;
}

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
  id: number;
  title: string;
  pairs: number;
  deal: number;
  mode: ModeName;
  level: Level | "";
  found: number;
  daily: DailyView | null;
  replay: boolean;
}

export type Verdict = "hinted" | "mistaken" | "lucky" | "unlucky" | "best";

/** `wait` is the milliseconds after which to send `tick` with `ticket`.

    `teams` and `team_names` are those of this game, or else of the latest that had teams.
     */
export interface View {
  id: number;
  deck: DeckView;
  pairs: number;
  deal: number;
  mode: ModeView;
  level: Level | "";
  link: string;
  link_travels: boolean;
  challenged: boolean;
  replay: boolean;
  can_undo_replay: boolean;
  daily: DailyView | null;
  replay_forfeits: boolean;
  pause: Pause;
  muted: boolean;
  numbered: boolean;
  teams: number;
  team_names: Array<string>;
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
  gentle: GentleView | null;
  result: Result | null;
}

/** A null `text` deletes the entry. The page keeps media while an entry names them. */
export interface Write {
  key: string;
  text: string | null;
  pictures: Array<string>;
}

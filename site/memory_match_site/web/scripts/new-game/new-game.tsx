// New game: the cards, the way to play and the size. Nothing changes until Play.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Cover, loadCovers } from "../cards/cover.tsx";
import { gridOf } from "../cards/grid.ts";
import { KindOptions } from "../choices/mode-choices.tsx";
import { modeTitle } from "../choices/modes.ts";
import { standingLine } from "../choices/standing.tsx";
import { namesToSend } from "../choices/team-fields.tsx";
import { useStandings } from "../choices/use-standings.ts";
import { askLater, game, type OnRefusal, onChange, view } from "../engine/ask.ts";
import type { ChosenDeck, ModeName } from "../generated/protocol.ts";
import { pageData } from "../platform/page-data.ts";
import { Button, Icon } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { dotted, isolated, locale, say } from "../ui/messages.ts";
import { LittleBoard, Sizes } from "./sizes.tsx";
import { StandingRing } from "./standing-ring.tsx";
import { currentWay, describeWay, listedModes, playingNames } from "./way.ts";
import { Ways } from "./ways.tsx";

const GENTLE_START = 4;

export type Preset = { mode?: ModeName; deck?: ChosenDeck };
/** Starts a game or a round with a deck, and is truthy if it did. */
type Start = (deck: string) => Promise<unknown>;
/** The other features that New game leads to. */
type Others = {
  /** Opens Cards, where `play` starts the game at once with another deck. */
  chooseDeck: (opener: {
    current: string;
    play: Start;
    forLearning: boolean;
  }) => Promise<ChosenDeck | "started" | undefined>;
  learn: Start;
  openWords: Start;
};

export async function showNewGame(preset: Preset, others: Others) {
  const deck = preset.deck ?? (await described(null));
  if (deck) await showDialog(<NewGame first={deck} mode={preset.mode} {...others} />);
}

/** The deck with this id, or for null, the one on screen. */
async function described(id: string | null, onRefusal?: OnRefusal) {
  const deck = (await askLater("choose_deck", { deck: id }, onRefusal))?.answer;
  if (deck) await loadCovers([deck]);
  return deck;
}

type Props = Others & { first: ChosenDeck; mode?: ModeName };

function NewGame({ first, mode, chooseDeck, learn, openWords }: Props) {
  const [deck, setDeck] = useState(first);
  const [way, setWay] = useState(() => currentWay(mode));
  const [modes] = useState(() => listedModes(way.mode));
  const [size, setSize] = useState<number>();
  const [closed, setClosed] = useState(false);

  const { gentle, teams, has_computer } = way.mode;
  const { kinds } = deck;
  // The size on screen suits another theme, but would leave out words of someone's own deck.
  const keepsSize = deck.theme || deck.id === view.deck.id;
  const shownSize = game?.pairs ?? deck.usual_pairs;
  const gentleSize = view.mode.gentle ? shownSize : Math.min(shownSize, GENTLE_START);
  const asked = size ?? (gentle ? gentleSize : null);
  // The size that was asked for comes back as soon as the chosen deck has enough pairs.
  const pairs = Math.min(asked ?? (keepsSize ? shownSize : deck.usual_pairs), deck.max_pairs);

  function start(id: string, pairs: number | null) {
    if (way.mode.learn) return learn(id);
    return askLater("new_game", {
      deck: id,
      pairs,
      mode: way.mode.name,
      level: way.level,
      settings: way.settings,
      ...namesToSend(playingNames(way)),
    });
  }

  async function play() {
    if (await start(deck.id, pairs)) setClosed(true);
  }

  /** The chosen deck may be edited or deleted, under Cards or in another tab. */
  async function refresh() {
    const latest = (await described(deck.id, () => {})) ?? (await described(null));
    if (latest) setDeck((shown) => (shown.id === deck.id ? latest : shown));
  }
  useEffect(() => onChange(["deck", "studied"], refresh), [deck.id]);

  async function openCards() {
    const play = (id: string) => start(id, asked);
    const chosen = await chooseDeck({ current: deck.id, play, forLearning: way.mode.learn });
    // This dialog closes after Cards has, so that the focus goes back to the page.
    if (chosen === "started") setClosed(true);
    else if (chosen) setDeck(chosen);
    else await refresh();
  }

  const openWays = () => showDialog(<Ways modes={modes} first={way} onChange={setWay} />);
  const openSizes = () =>
    showDialog(<Sizes chosen={pairs} most={deck.max_pairs} gentle={gentle} onChoose={setSize} />);
  const footer = (
    <Button look="primary" onClick={play}>
      {say("new-game-play")}
    </Button>
  );
  return (
    <Dialog id="new-game" title={say("new-game-title")} closed={closed} footer={footer}>
      {pageData.choosesCards && (
        <Row
          id="choose-cards"
          label={say("decks-title")}
          value={isolated(deck.title || say("decks-shapes"))}
          about={describeDeck(deck)}
          onClick={openCards}
        >
          <Cover faces={deck.cover} />
        </Row>
      )}
      {way.mode.learn && kinds && (
        <KindOptions
          value={deck.id === kinds.words ? "words" : "twins"}
          onChoose={async (kind) => setDeck((await described(kinds[kind])) ?? deck)}
        />
      )}
      {(modes.length > 1 || gentle || teams || has_computer) && (
        <Row
          id="choose-way"
          label={say("new-game-way")}
          value={modeTitle(way.mode)}
          about={describeWay(way)}
          onClick={openWays}
        >
          <Icon name={`mode-${way.mode.name}`} />
        </Row>
      )}
      {way.mode.learn && (
        <StandingRow
          deck={deck}
          onClick={async () => setClosed(Boolean(await openWords(deck.id)))}
        />
      )}
      {!way.mode.learn && pairs in pageData.grids && (
        <Row
          id="choose-size"
          label={say("new-game-board")}
          value={say("common-pairs", { count: pairs })}
          about={describeSize(pairs)}
          onClick={openSizes}
        >
          <LittleBoard pairs={pairs} />
        </Row>
      )}
    </Dialog>
  );
}

function StandingRow({ deck, onClick }: { deck: ChosenDeck; onClick: () => unknown }) {
  const standings = useStandings(deck.studied ? [deck.id] : []);
  const untouched = { known: 0, learning: 0, new: deck.count, due: 0 };
  const standing = deck.studied ? standings[deck.id] : untouched;
  const due = standing?.due ? say("knowledge-due", { count: standing.due }) : say("words-none-due");
  return (
    <Row
      id="deck-standing"
      label={say("words-title")}
      value={deck.studied ? (standing ? due : "…") : say("words-not-started")}
      about={standing ? standingLine(standing) : "\u00a0"}
      onClick={onClick}
    >
      <StandingRing standing={standing} />
    </Row>
  );
}

type RowProps = {
  id: string;
  label: string;
  value: string;
  about: string;
  onClick: () => unknown;
  /** The picture. */
  children: ComponentChildren;
};

function Row({ id, label, value, about, onClick, children }: RowProps) {
  return (
    <button type="button" id={id} class="picture-row" aria-haspopup="dialog" onClick={onClick}>
      <span class="picture">{children}</span>
      <span class="words">
        <small>{label}</small> <b>{value}</b> <span>{about}</span>
      </span>
      <Icon name="next" />
    </button>
  );
}

function describeDeck({ theme, languages, count }: ChosenDeck) {
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const spoken = languages.map((tag) => names.of(tag.split("-")[0]) ?? tag);
  if (!theme) return dotted([say("common-pairs", { count }), ...spoken]);
  return dotted([say(spoken.length ? "new-game-words" : "new-game-twins"), ...spoken]);
}

/** A board with a short last row is not described as a grid. */
function describeSize(pairs: number) {
  const [columns, rows] = gridOf(pairs);
  return columns * rows === 2 * pairs ? say("common-grid", { columns, rows }) : "";
}

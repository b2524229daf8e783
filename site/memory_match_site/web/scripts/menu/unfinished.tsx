// The games that were left unfinished: a row for each, and the dialog that lists them all.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { unnamedSeat } from "../choices/team-fields.tsx";
import { askLater } from "../engine/ask.ts";
import type { Actions, UnfinishedGame, UnfinishedRound } from "../generated/protocol.ts";
import { dailyName, modeName } from "../labels/names.ts";
import { Button, Icon } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Item } from "../ui/components/item.tsx";
import { dotted, isolated, listed, locale, say } from "../ui/messages.ts";
import { closeMenu } from "../ui/modals.ts";
import { Arrow } from "./doors.tsx";
import { recentDay } from "./recent-day.ts";
import type { Tools } from "./tools.ts";

const GAMES_AT_A_TIME = 30;

export async function unfinishedGames(args: Actions["unfinished_games"]["args"]) {
  return (await askLater("unfinished_games", args))?.answer ?? [];
}

export function AllGamesItem() {
  const open = async () => {
    // Ask for one extra game, to learn whether there are older ones.
    showDialog(<AllGames first={await unfinishedGames({ limit: GAMES_AT_A_TIME + 1 })} />);
  };
  return <Item id="open-unfinished" title={say("menu-all-games")} end={<Arrow />} onClick={open} />;
}

function AllGames({ first }: { first: UnfinishedGame[] }) {
  const [{ games, count }, setList] = useState({ games: first, count: GAMES_AT_A_TIME });
  const list = useRef<HTMLDivElement>(null);
  const showOlder = async () => {
    const longer = count + GAMES_AT_A_TIME;
    setList({ games: await unfinishedGames({ limit: longer + 1 }), count: longer });
  };
  useLayoutEffect(() => {
    const firstAdded = count - GAMES_AT_A_TIME;
    if (firstAdded) list.current?.querySelectorAll("button")[firstAdded]?.focus();
  }, [count]);
  return (
    <Dialog id="unfinished" title={say("menu-unfinished")} menu="deeper">
      <div class="menu" ref={list}>
        {games.slice(0, count).map((game) => (
          <GameItem key={game.id} game={game} numbered />
        ))}
      </div>
      {games.length > count && (
        <Button look="plain" onClick={showOlder}>
          {say("menu-older-games")}
        </Button>
      )}
    </Dialog>
  );
}

/** @param numbered Whether to give the deal number, which tells similar games apart. */
export function GameItem({ game, numbered = false }: { game: UnfinishedGame; numbered?: boolean }) {
  const { id, title, found, pairs, deal, replay, updated } = game;
  const resume = () => {
    closeMenu();
    askLater("resume", { game: id });
  };
  const names = game.team_names.some(Boolean)
    ? listed(game.team_names.map((name, seat) => name || unnamedSeat(seat)))
    : "";
  const facts = dotted([
    recentDay(new Date(updated), new Date(), locale),
    say("score-found", { found, pairs }),
    !names && (game.daily ? dailyName(game.daily) : modeName(game.mode, game.level)),
    replay && say("deal-replay-mark"),
    numbered && say("deal-number", { deal: String(deal) }),
  ]);
  return (
    <Item
      picture={<Progress share={found / pairs} />}
      title={isolated(title || say("decks-shapes"))}
      about={
        <>
          {names && <span class="game-names">{names}</span>} <span>{facts}</span>
        </>
      }
      onClick={resume}
    />
  );
}

export function RoundItem({ round, learn }: { round: UnfinishedRound } & Pick<Tools, "learn">) {
  return (
    <Item
      id="resume-round"
      picture={<Icon name="mode-learn" />}
      title={isolated(round.title || say("decks-shapes"))}
      about={<span>{dotted([say("mode-learn"), say("words-round-under-way")])}</span>}
      onClick={async () => (await learn(round.deck)) && closeMenu()}
    />
  );
}

/** A ring that fills as pairs are found, around a sign for play. */
function Progress({ share }: { share: number }) {
  return (
    <svg class="game-progress" viewBox="0 0 36 36" aria-hidden="true">
      <circle cx="18" cy="18" r="16" />
      <circle cx="18" cy="18" r="16" pathLength="1" stroke-dasharray={`${share} 1`} />
      <path d="M14.5 12.5l9 5.5-9 5.5z" />
    </svg>
  );
}

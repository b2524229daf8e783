// Asks who is playing: one of the device's players, or a name that is typed.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askAndStore, askLater } from "../engine/ask.ts";
import type { HomeworkView, ListedPlayer, PlayerView } from "../generated/protocol.ts";
import { taskTitle } from "../labels/names.ts";
import { Button, Icon } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Field } from "../ui/components/field.tsx";
import { dotted, say } from "../ui/messages.ts";
import { PlayerName } from "./player.tsx";
import { Removable } from "./removable.tsx";
import { useList } from "./use-list.ts";

type Props = { homework: HomeworkView; first: ListedPlayer[] };

export function WhoIsPlaying({ homework: { title, check, pairs }, first }: Props) {
  const players = useList("list_players", first);
  const isFirst = !players.length;
  return (
    <div class="who">
      <header>
        <Icon name={check ? "mode-learn" : "cards"} />
        <p>
          <b dir="auto">{taskTitle(title)}</b>
          <small>
            {dotted([
              check ? say("homework-check") : say("homework-game"),
              say("common-pairs", { count: pairs }),
            ])}
          </small>
        </p>
      </header>
      <h2 id="task-title" tabIndex={-1} data-first={!isFirst || undefined}>
        {say("homework-who")}
      </h2>
      <NameField players={players} />
      {!isFirst && (
        <ul class="players">
          {players.map((listed) => (
            <li key={listed.player.id}>
              <PlayerButton {...listed} />
            </li>
          ))}
        </ul>
      )}
      <footer>
        {!isFirst && (
          <Button look="plain" onClick={() => showDialog(<RemovePlayers first={players} />)}>
            {say("homework-remove-player")}
          </Button>
        )}
        <Button look="plain" onClick={() => askLater("leave_homework")}>
          {say("homework-leave")}
        </Button>
      </footer>
    </div>
  );
}

function PlayerButton({ player, done }: ListedPlayer) {
  return (
    <button type="button" onClick={() => choose(player)}>
      <PlayerName player={player} />
      {done && <span class="done" role="img" aria-label={say("homework-done")} />}
    </button>
  );
}

function choose({ id }: PlayerView) {
  askLater("choose_player", { player: id });
}

function NameField({ players }: { players: ListedPlayer[] }) {
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState("");
  const [namesakes, setNamesakes] = useState<PlayerView[]>([]);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => {
    setProblem("");
    askLater("players_called", { name }).then((reply) => {
      if (field.current?.value === name) setNamesakes(reply?.answer ?? []);
    });
  }, [name, players]);
  const enter = (another: boolean) => {
    askLater("enter_name", { name: field.current?.value ?? "", another }, setProblem);
  };
  // There is no form, since a browser would offer what was sent through it to the next child.
  const startOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    enter(false);
  };
  return (
    <div class="name-field">
      <div class="inline-form">
        <Field label={players.length ? say("homework-name-or-tap") : say("homework-name")}>
          <input
            ref={field}
            type="text"
            data-player-name
            data-first={!players.length || undefined}
            maxLength={24}
            dir="auto"
            autocomplete="off"
            autocorrect="off"
            autocapitalize="words"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={Boolean(problem)}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
            onKeyDown={startOnEnter}
          />
        </Field>
        {!namesakes.length && (
          <Button look="primary" onClick={() => enter(false)}>
            {say("homework-start")}
          </Button>
        )}
      </div>
      <p role="alert">{problem}</p>
      <div class="namesakes" aria-live="polite">
        {namesakes.map((player) => (
          <Button key={player.id} look="primary" onClick={() => choose(player)}>
            <span class="player-mark">{player.mark}</span> {say("homework-me")}
          </Button>
        ))}
        {namesakes.length > 0 && (
          <Button onClick={() => enter(true)}>
            {say("homework-another", { name: namesakes[0].name })}
          </Button>
        )}
      </div>
    </div>
  );
}

function RemovePlayers({ first }: { first: ListedPlayer[] }) {
  const players = useList("list_players", first);
  return (
    <Dialog id="remove-players" title={say("homework-remove-player")} closed={!players.length}>
      <ul class="menu">
        {players.map(({ player, results }) => {
          const name = `${player.mark} ${player.name}`;
          return (
            <Removable
              key={player.id}
              name={name}
              question={say("homework-remove-player-question", { name, count: results })}
              remove={() => askAndStore("remove_player", { player: player.id })}
            >
              <PlayerName player={player} />
            </Removable>
          );
        })}
      </ul>
    </Dialog>
  );
}

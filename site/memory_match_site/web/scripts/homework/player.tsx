// A player's picture and name.

import type { PlayerView } from "../generated/protocol.ts";

/** The picture is not hidden from screen readers, since it is all that tells namesakes apart. */
export function PlayerName({ player }: { player: PlayerView }) {
  return (
    <span class="player">
      <span class="player-mark">{player.mark}</span> <bdi>{player.name}</bdi>
    </span>
  );
}

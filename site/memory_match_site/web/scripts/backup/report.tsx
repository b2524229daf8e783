// Says what a file holds, or what came from one.

import type { Arrivals, Counts } from "../generated/protocol.ts";
import { Section } from "../ui/components/dialog.tsx";
import { listed, say } from "../ui/messages.ts";

export function Contents({ counts }: { counts: Counts }) {
  return (
    <Section title={say("backup-holds")}>
      <Tally counts={counts} />
      {countLines(counts).length === 0 && <p>{say("backup-holds-nothing")}</p>}
    </Section>
  );
}

export function WhatCame({ arrivals }: { arrivals: Arrivals }) {
  const notes = deckNotes(arrivals);
  const nothing = notes.length + countLines(arrivals.added).length === 0;
  return (
    <Section title={say("backup-restored")}>
      <Tally counts={arrivals.added} />
      {(nothing ? [say("backup-nothing-new")] : notes).map((note) => (
        <p key={note}>{note}</p>
      ))}
    </Section>
  );
}

/** The same news for a file of decks, short enough for a status line. */
export function deckNews(arrivals: Arrivals) {
  const count = arrivals.added.decks;
  const news = [
    ...(count ? [say("backup-decks-imported", { count })] : []),
    ...deckNotes(arrivals),
  ];
  return news.join(" ") || say("backup-nothing-new");
}

function Tally({ counts }: { counts: Counts }) {
  const lines = countLines(counts);
  if (lines.length === 0) return null;
  return (
    <ul class="backup-tally">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function countLines({ decks, drafts, tasks, classes, pupils, results, ...more }: Counts) {
  const lines = [
    decks > 0 && say("backup-decks", { count: decks }),
    drafts > 0 && say("backup-drafts", { count: drafts }),
    tasks > 0 && say("backup-tasks", { count: tasks }),
    classes > 0 && say("backup-classes", { count: classes }),
    pupils > 0 && say("backup-pupils", { count: pupils }),
    results > 0 && say("backup-results", { count: results }),
    more.players > 0 && say("backup-players", { count: more.players }),
    more.games > 0 && say("backup-games", { count: more.games }),
    more.pairs > 0 && say("backup-pairs", { count: more.pairs }),
  ];
  return lines.filter((line) => line !== false);
}

function deckNotes({ updated, beside, left_out }: Arrivals) {
  const notes = [
    updated.length > 0 && say("backup-updated", { titles: listed(updated), count: updated.length }),
    beside.length > 0 && say("backup-beside", { titles: listed(beside), count: beside.length }),
    left_out > 0 && say("backup-left-out", { count: left_out }),
  ];
  return notes.filter((note) => note !== false);
}

// The editor's languages and learning aids.

import type { Draft } from "../generated/protocol.ts";
import { byId, find } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { isFilled } from "./draft.ts";
import { languageOptions } from "./languages.ts";

const section = byId("deck-aids");
const backs = byId("deck-backs");
const study = byId("deck-study");
const sides = [...section.querySelectorAll("fieldset")].map((group) => ({
  delivery: find("[data-delivery]", HTMLSelectElement, group),
  language: find("[data-language]", HTMLSelectElement, group),
  note: find("p", HTMLElement, group),
}));

export function setUpAids(edit: (change: (draft: Draft) => unknown) => void, current: () => Draft) {
  for (const [side, { delivery, language }] of sides.entries()) {
    delivery.addEventListener("change", () =>
      edit(({ aids }) => {
        aids.spoken[side] = delivery.value !== "written";
        aids.sound_only[side] = delivery.value === "sound-only";
      }),
    );
    language.addEventListener("change", () =>
      edit((draft) => (draft.languages[columnOf(draft, side)] = language.value)),
    );
  }
  backs.addEventListener("change", () => edit(({ aids }) => (aids.backs = backs.checked)));
  study.addEventListener("change", () => edit(({ aids }) => (aids.study = study.checked)));
  const refresh = () => paintNotes(current());
  section.addEventListener("toggle", () => {
    // Voices arrive some time after they are first asked for.
    window.speechSynthesis?.addEventListener?.("voiceschanged", refresh);
    refresh();
  });
}

export function paintAids(draft: Draft) {
  const { aids } = draft;
  for (const [side, { delivery, language }] of sides.entries()) {
    const shown = aids.spoken[side] ? "spoken" : "written";
    delivery.value = aids.sound_only[side] ? "sound-only" : shown;
    language.replaceChildren(...languageOptions(draft.languages[columnOf(draft, side)]));
  }
  backs.checked = aids.backs;
  study.checked = aids.study;
  paintNotes(draft);
}

function paintNotes(draft: Draft) {
  if (!section.open) return;
  for (const [side, { note }] of sides.entries()) {
    const text = draft.aids.spoken[side] ? voiceNote(draft, columnOf(draft, side)) : "";
    if (note.textContent !== text) note.textContent = text;
  }
}

function voiceNote({ rows, languages }: Draft, column: number) {
  const filled = rows.filter(isFilled);
  if (filled.length && filled.every((row) => row[column].sound)) return "";
  if (!languages[column]) return say("editor-needs-language");
  return hasLocalVoice(languages[column]) ? "" : say("editor-no-voice");
}

function hasLocalVoice(language: string) {
  const primary = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.some((voice) => voice.localService && primary(voice.lang) === primary(language));
}

/** In a deck of identical pairs, both sides take their cards and language from the first column. */
function columnOf({ twins }: Draft, side: number) {
  return twins ? 0 : side;
}

// Filling a draft from picked photos and sound files.

import { askLater } from "../engine/ask.ts";
import { askUntilCurrent } from "../engine/current.ts";
import type { Cell, Draft } from "../generated/protocol.ts";
import { holdNew, MediaProblem } from "../media/new-media.ts";
import { redrawn } from "../media/pictures.ts";
import { soundFromFile } from "../media/sounds.ts";
import { tell } from "../ui/dialogs.ts";
import { byId } from "../ui/dom.ts";
import { onFiles } from "../ui/files.ts";
import { listed, say } from "../ui/messages.ts";

const MAX_NAMED = 5;

let awaitingPicture: Cell | undefined;

export function setUpPicking({
  isBusy,
  addSlowly,
}: {
  isBusy: () => boolean;
  addSlowly: (add: (to: Draft) => Promise<void>) => unknown;
}) {
  for (const [button, input, add] of [
    ["add-photos", "photo-files", addPhotos],
    ["add-sounds", "sound-files", addSounds],
  ] as const) {
    const picker = byId(input);
    byId(button).addEventListener("click", () => isBusy() || picker.click());
    onFiles(picker, (files) =>
      addSlowly(async (draft) => {
        if (await askLater("check_pair_limit", { draft, count: files.length }))
          await add(draft, files);
      }),
    );
  }
  onFiles(byId("photo-file"), (files) =>
    addSlowly(async () => {
      const cell = awaitingPicture;
      const [photo] = await readFiles(files, "picture");
      if (!cell || !photo) return;
      cell.picture = photo.picture;
      cell.text ||= photo.text;
    }),
  );
}

export function pickPicture(cell: Cell) {
  awaitingPicture = cell;
  byId("photo-file").click();
}

async function addPhotos(draft: Draft, files: File[]) {
  const photos = await readFiles(files, "picture");
  if (!photos.length) return;
  await askUntilCurrent("add_photos", { draft, photos }, (added) => Object.assign(draft, added));
}

async function addSounds(draft: Draft, files: File[]) {
  const sounds = await readFiles(files, "sound");
  if (!sounds.length) return;
  await askUntilCurrent("add_sounds", { draft, sounds }, (added) => Object.assign(draft, added));
}

/**
 * Reads files one at a time, to limit memory use. Files that fail are reported, and the rest kept.
 */
async function readFiles(files: File[], kind: "picture" | "sound"): Promise<Cell[]> {
  const isSound = kind === "sound";
  const remake = isSound ? soundFromFile : redrawn;
  const cells = [];
  const problems = [];
  for (const [index, file] of files.entries()) {
    tell(
      "editor",
      say(isSound ? "recording-adding" : "editor-adding", {
        number: index + 1,
        total: files.length,
      }),
    );
    try {
      const id = holdNew(await remake(file, file.name));
      const text = file.name.replace(/(?<=.)\.[^.]*$/, "");
      cells.push({ text, picture: "", sound: "", [kind]: id });
    } catch (error) {
      if (!(error instanceof MediaProblem)) throw error;
      problems.push({ name: file.name, message: error.message });
    }
  }
  const others = problems.slice(MAX_NAMED).map(({ name }) => name);
  const report = [
    say(isSound ? "recording-added" : "editor-added", { count: cells.length }),
    ...new Set(problems.slice(0, MAX_NAMED).map(({ message }) => message)),
  ];
  if (others.length) report.push(say("editor-also-left-out", { names: listed(others) }));
  tell("editor", report.join(" "), { problem: problems.length > 0 });
  return cells;
}

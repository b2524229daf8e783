// The zip that holds a backup or some decks: the engine's text, the media, and their checksums.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import type { Media } from "../platform/database.ts";

export type Archive = { text: string; media: Map<string, Media> };

const TEXT = "memory-match.json";
/** fflate does not check a zip's own checksums, so the zip lists a SHA-256 for each file. */
const SUMS = "SHA256SUMS";
const TYPES: Record<string, string> = {
  jpg: "image/jpeg",
  png: "image/png",
  webp: "image/webp",
  wav: "audio/wav",
};
const MEDIA_NAME = new RegExp(`^([0-9a-f]{16})\\.(${Object.keys(TYPES).join("|")})$`);

export function pack({ text, media }: Archive) {
  const files = new Map([[TEXT, strToU8(text)]]);
  for (const [id, { type, bytes }] of media) {
    const extension = Object.keys(TYPES).find((each) => TYPES[each] === type);
    files.set(`${id}.${extension}`, new Uint8Array(bytes));
  }
  const zip: Zippable = { [SUMS]: strToU8(checksums(files)) };
  // Compressing pictures and sounds would block the page for little gain.
  for (const [name, bytes] of files) zip[name] = [bytes, { level: name === TEXT ? 6 : 0 }];
  return zipSync(zip);
}

/** The sizes that the zip would unpack to, found without unpacking it. */
export function measure(zip: Uint8Array) {
  const sizes = { size: 0, text_size: 0 };
  try {
    unzipSync(zip, {
      filter({ name, size, originalSize }) {
        sizes.size += Math.max(size, originalSize);
        if (baseName(name) === TEXT) sizes.text_size += originalSize;
        return false;
      },
    });
  } catch {
    return "damaged";
  }
  return sizes.text_size ? sizes : "foreign";
}

export function unpack(zip: Uint8Array): Archive | "damaged" {
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  try {
    const unzipped = unzipSync(zip, { filter: ({ name }) => isOurs(baseName(name)) });
    for (const [path, bytes] of Object.entries(unzipped)) {
      files.set(baseName(path), bytes as Uint8Array<ArrayBuffer>);
    }
  } catch {
    return "damaged";
  }
  const [sums, text] = [files.get(SUMS), files.get(TEXT)];
  files.delete(SUMS);
  if (!sums || !text || strFromU8(sums) !== checksums(files)) return "damaged";
  const media = new Map<string, Media>();
  for (const [name, bytes] of files) {
    const [, id, extension] = name.match(MEDIA_NAME) ?? [];
    if (id) media.set(id, { type: TYPES[extension], bytes: bytes.buffer });
  }
  return { text: strFromU8(text), media };
}

/** Safari unpacks a zip as it downloads it, and zipping that again puts the files in a folder. */
function baseName(path: string) {
  return path.slice(path.lastIndexOf("/") + 1);
}

function isOurs(name: string) {
  return name === TEXT || name === SUMS || MEDIA_NAME.test(name);
}

/** The list that `sha256sum` would write for these files. */
function checksums(files: Map<string, Uint8Array>) {
  const byName = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return byName.map(([name, bytes]) => `${bytesToHex(sha256(bytes))}  ${name}\n`).join("");
}

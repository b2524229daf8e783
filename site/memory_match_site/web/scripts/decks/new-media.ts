// What pictures and sounds have in common on their way into a deck.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Media } from "../platform/database.ts";
import { holdMedia } from "../platform/media.ts";

const ID_LENGTH = 16;

/** Its message is for the player. */
export class MediaProblem extends Error {}

/**
 * Hold it for the editor, under a hash of its content.
 * @returns Its id.
 */
export function holdNew(media: Media): string {
  const id = bytesToHex(sha256(new Uint8Array(media.bytes))).slice(0, ID_LENGTH);
  holdMedia(id, media);
  return id;
}

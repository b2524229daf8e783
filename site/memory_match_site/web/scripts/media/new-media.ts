// What is shared by the code that adds pictures to a deck and the code that adds sounds.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Media } from "../platform/database.ts";
import { holdMedia } from "../platform/media.ts";

const ID_LENGTH = 16;

/** An error whose message is written for the player. */
export class MediaProblem extends Error {}

/**
 * Keeps a picture or a sound in memory for the editor, and returns its id, a hash of its content.
 */
export function holdNew(media: Media): string {
  const id = bytesToHex(sha256(new Uint8Array(media.bytes))).slice(0, ID_LENGTH);
  holdMedia(id, media);
  return id;
}

// A camera sees one code in many frames, and misses it in some. This picks out each new showing.

/** A code counts as put away once this many frames in a row have been without it. */
export const FRAMES_TO_FORGET = 30;

/** Gives a function to call for every frame, with its code if any. It says if that code is new. */
export function watchSightings() {
  const lastSeen = new Map<string, number>();
  let frame = 0;
  return (code: string | undefined) => {
    frame += 1;
    if (code === undefined) return false;
    const last = lastSeen.get(code);
    lastSeen.set(code, frame);
    return last === undefined || frame - last > FRAMES_TO_FORGET;
  };
}

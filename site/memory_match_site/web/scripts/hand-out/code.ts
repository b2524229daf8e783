// Draws a link as a QR code.

import { encode } from "uqr";
import { svg } from "../ui/dom.ts";

/** The width of the blank border, in QR modules, that the standard requires. */
const QUIET_ZONE = 4;

/** The code is dark on white in every theme, because some cameras can read nothing else. */
export function drawCode(address: string) {
  // A screen gets no smudges, so the least error correction is best: it has the largest modules.
  const { data, size } = encode(address, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges", "aria-hidden": "true" },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: modules.join(""), fill: "#000" }),
  );
}

// A QR code. Its library is large, so import this only from a feature that loads on use.

import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** The width of the blank border, in QR modules, that the standard requires. */
const QUIET_ZONE = 4;

type Props = {
  /** Text of only capitals and digits is packed more tightly, in QR's alphanumeric mode. */
  text: string;
  /** The name for screen readers. Without one, they skip the code. */
  label?: string;
};

/** The code is dark on white in every theme, because some cameras can read nothing else. */
export function QrCode({ text, label }: Props) {
  const { size, path } = useMemo(() => draw(text), [text]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

function draw(text: string) {
  // A screen gets no smudges, so the least error correction is best: it has the largest modules.
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: modules.join("") };
}

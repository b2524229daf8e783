// Outlines pale art on a transparent background, which a cream card would hide. A page on disk may
// not read a picture's pixels, so an SVG filter finds the pale ones. The filter draws nothing for
// dark art or for a photo.

import { svg } from "../ui/dom.ts";

/** The picture's longer side, in the filter's units. */
const SIDE = 100;

/** Puts the outline under a picture once the picture's size is known. */
export function outlineIfPale(image: HTMLImageElement) {
  const outline = () => {
    const scale = SIDE / Math.max(image.naturalWidth, image.naturalHeight);
    const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
    const copy = svg("image", { href: image.src, width, height, filter: "url(#pale-art)" });
    const viewBox = `0 0 ${width} ${height}`;
    image.before(svg("svg", { class: "outline", viewBox, "aria-hidden": "true" }, copy));
  };
  if (image.naturalWidth) outline();
  else image.addEventListener("load", outline, { once: true });
}

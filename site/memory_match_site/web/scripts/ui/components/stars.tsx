// Up to three stars.

import { say } from "../messages.ts";

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={say("ending-stars", { count })}>
      {[1, 2, 3].map((star) => (
        <svg viewBox="0 0 24 24" aria-hidden="true" data-earned={star <= count || undefined}>
          <use href="#icon-star" />
        </svg>
      ))}
    </span>
  );
}

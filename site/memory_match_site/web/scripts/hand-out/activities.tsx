// The choice of what the class is to do, each with a little picture of it.

import { say } from "../ui/messages.ts";

const ACTIVITIES = ["check", "game", "play"] as const;

export type Activity = (typeof ACTIVITIES)[number];

type Props = {
  offered: Record<Activity, boolean>;
  value: Activity;
  onChoose: (activity: Activity) => void;
};

export function Activities({ offered, value, onChoose }: Props) {
  return (
    <div class="activities" role="radiogroup" aria-label={say("hand-out-what-to-do")}>
      {ACTIVITIES.filter((activity) => offered[activity]).map((activity) => (
        <label key={activity} class="mode">
          <input
            type="radio"
            name="activity"
            checked={activity === value}
            onChange={() => onChoose(activity)}
          />
          <svg viewBox="0 0 64 48" aria-hidden="true">
            {PICTURES[activity]()}
          </svg>
          <span>
            <b>{say(`hand-out-activity-${activity}`)}</b>{" "}
            <small>{say(`hand-out-about-${activity}`)}</small>
          </span>
        </label>
      ))}
    </div>
  );
}

const PICTURES = {
  check: () => (
    <>
      <rect class="front" x="13" y="2" width="38" height="22" rx="4" />
      <path class="ink" d="M28 9.5c.3-4 8-4 8 .3 0 2.7-4 2.7-4 5.7M32 19.5v.1" />
      <rect class="front" x="2" y="29" width="17" height="17" rx="3.5" />
      <rect class="back" x="23.5" y="29" width="17" height="17" rx="3.5" />
      <rect class="front" x="45" y="29" width="17" height="17" rx="3.5" />
      <path class="ink" d="M7 37.5h7M50 37.5h7" />
      <path class="light" d="M27.5 38l3 3 6-7" />
    </>
  ),
  game: () => (
    <>
      {[0, 1, 2, 3, 4, 5].map((card) => {
        const found = card === 0 || card === 5;
        const place = `translate(${2 + 21 * (card % 3)} ${card < 3 ? 4.5 : 25.5})`;
        return (
          <g key={card} transform={place}>
            <rect class={found ? "front" : "back"} width="18" height="18" rx="3.5" />
            {found && <use class="gold" href="#icon-star" x="2" y="2" width="14" height="14" />}
          </g>
        );
      })}
    </>
  ),
  play: () => (
    <>
      <rect class="back" x="9" y="9" width="27" height="32" rx="4" transform="rotate(-12 22 25)" />
      <g transform="rotate(9 41 24)">
        <rect class="front" x="27" y="7" width="27" height="33" rx="4" />
        <path class="gold" d="M36 16.5l12 7-12 7z" />
      </g>
    </>
  ),
};

import type { JSX } from "preact";
import type { DrawnDie } from "./entry.ts";

interface Shape {
  readonly outline: string;
  readonly facets?: string;
  /** The height of the number's middle, and the width that it may take. */
  readonly middle: number;
  readonly room: number;
}

const BALL: Shape = { outline: "M50 5a45 45 0 1 0 0 90 45 45 0 1 0 0-90z", middle: 50, room: 68 };

const SHAPES: ReadonlyMap<number, Shape> = new Map([
  [4, { outline: "M50 8 96 88H4z", middle: 62, room: 42 }],
  [6, { outline: "M22 10h56q12 0 12 12v56q0 12-12 12H22q-12 0-12-12V22q0-12 12-12z", middle: 50, room: 64 }],
  [8, { outline: "M50 3 95 50 50 97 5 50z", facets: "M5 50l17 18h56l17-18", middle: 46, room: 50 }],
  [
    10,
    {
      outline: "M50 4 94 44v16L50 96 6 60V44z",
      facets: "M50 4 20 62l30 18 30-18zM6 60l14 2m74-2-14 2M50 80v16",
      middle: 52,
      room: 40,
    },
  ],
  [
    12,
    {
      outline: "M50 4l27 9 17 23v28L77 87l-27 9-27-9L6 64V36l17-23z",
      facets: "M50 17l31 23-12 37H31L19 40zm0-13v13m44 19-13 4m-4 47-8-10m-46 10 8-10M6 36l13 4",
      middle: 51,
      room: 44,
    },
  ],
  [
    20,
    {
      outline: "M50 3 91 26v48L50 97 9 74V26z",
      facets: "M50 16 82 72H18zm0-13v13L9 26l9 46-9 2m41-58 41 10-9 46 9 2M18 72l32 25 32-25",
      middle: 54,
      room: 38,
    },
  ],
]);

const BADGES = { dropped: "", exploded: "!", rerolled: "↻", success: "✓", failure: "✗" } as const;
const LARGEST_TYPE = 42;
/** The width of a bold digit, in ems. */
const DIGIT_WIDTH = 0.64;

/** Only a picture: whatever shows it also says the same in words. */
export function DieFace({ sides, label, marks }: DrawnDie): JSX.Element {
  const { outline, facets, middle, room } = SHAPES.get(sides) ?? BALL;
  const size = Math.min(LARGEST_TYPE, room / (DIGIT_WIDTH * Math.max(1.7, label.length)));
  const badge = marks.map((mark) => BADGES[mark]).join("");
  return (
    <svg class={["die", ...marks].join(" ")} viewBox="0 0 100 100" aria-hidden="true">
      <path class="outline" d={outline} />
      {facets && <path class="facets" d={facets} />}
      <text x="50" y={middle} dy="0.35em" font-size={size}>
        {label}
      </text>

      {badge !== "" && (
        <g class="badge">
          <circle cx="85" cy="15" r="15" />
          <text x="85" y="15" dy="0.35em" font-size={badge.length > 1 ? 30 / badge.length : 20}>
            {badge}
          </text>
        </g>
      )}
    </svg>
  );
}

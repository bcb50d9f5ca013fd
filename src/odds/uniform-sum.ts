import { type Series, TRACE } from "./series.ts";

const RESCALE_ABOVE = 1e200;

/**
 * The sum of `count` dice whose `faces` values run upwards from `lowest`, in one pass.
 *
 * The number of ways to roll k above the minimum is a coefficient of ((1 - x^faces) / (1 - x))^count, and
 * differentiating that gives a recurrence of three terms. It is stable only while the ways rise,
 * so the falling half is mirrored.
 */
export function uniformSum(count: number, lowest: number, faces: number): Series {
  const last = count * (faces - 1);
  const ways = new Float64Array(last + 1);
  if (count === 1) return { low: lowest, chances: ways.fill(1 / faces) };
  ways[0] = 1;
  let total = last === 0 ? 1 : 2;
  for (let k = 1; 2 * k <= last; k++) {
    let next = (count + k - 1) * (ways[k - 1] ?? 0);
    if (k >= faces) next -= (last + count + faces - k) * (ways[k - faces] ?? 0);
    if (k > faces) next += (last + faces + 1 - k) * (ways[k - faces - 1] ?? 0);
    next /= k;
    ways[k] = next;
    total += 2 * k === last ? next : 2 * next;
    if (next > RESCALE_ABOVE) {
      for (let earlier = 0; earlier <= k; earlier++) ways[earlier] = (ways[earlier] ?? 0) / RESCALE_ABOVE;
      total /= RESCALE_ABOVE;
    }
  }
  for (let k = 0; 2 * k <= last; k++) {
    const chance = (ways[k] ?? 0) / total + TRACE;
    ways[k] = chance;
    ways[last - k] = chance;
  }
  return { low: count * lowest, chances: ways };
}

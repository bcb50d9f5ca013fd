/** A Worker on the free plan may make 50 D1 calls, and each attempt makes two at most. A run that asks for more records is one. */
export const MOST_ATTEMPTS = 22;

const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 800;

/** Waits a random while, longer after each conflict, so that writers who collided come back one at a time. */
export function pauseAfterConflict(attempt: number): Promise<void> {
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_PAUSE_MS);
  return new Promise((resolve) => setTimeout(resolve, Math.random() * longest));
}

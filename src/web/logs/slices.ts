import { delay } from "es-toolkit/promise";
import { useEffect, useMemo, useState } from "preact/hooks";

/** Short enough that a tap or a scroll is answered at once, on a slow phone too. */
const SLICE_MS = 12;

/** Gathers what is made, and lets the page draw between slices of the work. */
export async function gathered<Item>(items: Iterable<Item>, signal?: AbortSignal): Promise<Item[]> {
  const all: Item[] = [];
  let sliceEnds = performance.now() + SLICE_MS;
  for (const item of items) {
    all.push(item);
    if (performance.now() < sliceEnds) continue;
    await delay(0);
    signal?.throwIfAborted();
    sliceEnds = performance.now() + SLICE_MS;
  }
  return all;
}

export interface Sliced<Item> {
  /** The last result, which stays until the next is ready. */
  readonly items: readonly Item[];
  /** It follows from the present inputs. */
  readonly isFresh: boolean;
}

/** What `make` yields, other than undefined, worked out in slices whenever the inputs change. */
export function useSliced<Item>(make: () => Iterable<Item | undefined>, inputs: readonly unknown[]): Sliced<Item> {
  const work = useMemo(() => new AbortController(), [...inputs]);
  const [done, setDone] = useState<{ items: readonly Item[]; by?: AbortController }>({ items: [] });
  useEffect(() => {
    gathered(make(), work.signal).then(
      (all) => work.signal.aborted || setDone({ items: all.filter((item) => item !== undefined), by: work }),
      (error: unknown) => work.signal.aborted || reportError(error),
    );
    return (): void => work.abort();
  }, [work]);
  return { items: done.items, isFresh: done.by === work };
}

import { useEffect, useRef } from "preact/hooks";
import { type Loaded, useLoaded } from "../shell/api.ts";
import type { Part } from "../shell/route.ts";

/** Coming back to a tab fires two of the events below. */
const SAME_RETURN_MS = 500;

/** Calls `refresh` when the reader comes back to this part, from chat or from another. Polling would spend the free plan's requests. */
export function useReturn(part: Part, refresh: () => void): void {
  const latest = useRef(refresh);
  latest.current = refresh;
  useEffect(() => {
    let last = 0;
    const isHere = (address: string): boolean => new URL(address).hash.startsWith(`#${part}`);
    const onReturn = (event: Event): void => {
      const isWithin = event instanceof HashChangeEvent && isHere(event.oldURL);
      if (isWithin || document.hidden || !isHere(location.href) || Date.now() - last < SAME_RETURN_MS) return;
      last = Date.now();
      latest.current();
    };
    const stop = new AbortController();
    for (const type of ["focus", "visibilitychange", "hashchange", "online"])
      addEventListener(type, onReturn, { signal: stop.signal });
    return (): void => stop.abort();
  }, []);
}

/** `useLoaded`, for what chat or another part may change: it is read again at each return. */
export function useCurrent<Answer>(part: Part, path: string): Loaded<Answer> {
  const loaded = useLoaded<Answer>(path);
  useReturn(part, loaded.reload);
  return loaded;
}

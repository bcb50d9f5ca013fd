import { useEffect, useRef } from "preact/hooks";

/** Coming back to a tab fires two of the events below. */
const SAME_RETURN_MS = 500;

/** Calls `refresh` when the reader comes back from chat or from another part. Polling would spend the free plan's requests. */
export function useReturn(refresh: () => void): void {
  const latest = useRef(refresh);
  latest.current = refresh;
  useEffect(() => {
    let last = 0;
    const onReturn = (event: Event): void => {
      const isWithin = event instanceof HashChangeEvent && event.oldURL.includes("#cards");
      if (isWithin || document.hidden || !location.hash.startsWith("#cards") || Date.now() - last < SAME_RETURN_MS)
        return;
      last = Date.now();
      latest.current();
    };
    const stop = new AbortController();
    for (const type of ["focus", "visibilitychange", "hashchange", "online"])
      addEventListener(type, onReturn, { signal: stop.signal });
    return (): void => stop.abort();
  }, []);
}

import { useEffect, useState } from "preact/hooks";

type Roller = typeof import("./roller.ts");

export interface LazyRoller {
  /** Undefined until it has arrived. */
  readonly roller?: Roller;
  readonly failed?: boolean;
  /** Does the work at once if it has arrived, and else when it does. */
  whenReady(work: (roller: Roller) => void): void;
}

/**
 * Rolling, and reading a reason in either script, is a third of this part's code. It is fetched at the first sign of use,
 * or at once for a link, whose expression may need a warning.
 */
export function useRoller(isLinked: boolean): LazyRoller {
  const [state, setState] = useState<Omit<LazyRoller, "whenReady">>({});
  const load = (work?: (roller: Roller) => void): void => {
    import("./roller.ts").then(
      (roller) => {
        setState({ roller });
        work?.(roller);
      },
      () => setState({ failed: true }),
    );
  };
  useEffect(() => {
    const stop = new AbortController();
    const onUse = (): void => {
      stop.abort();
      load();
    };
    for (const type of ["pointerover", "focusin"]) addEventListener(type, onUse, { signal: stop.signal });
    if (isLinked) onUse();
    return (): void => stop.abort();
  }, []);
  return { ...state, whenReady: (work): void => (state.roller ? work(state.roller) : load(work)) };
}

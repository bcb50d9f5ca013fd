import { useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { type Look, LookSchema } from "../../features/log/display.ts";
import type { LogCover } from "../../features/log/reading.ts";
import { useApi } from "../shell/api.ts";
import { readStored, store } from "../shell/storage.ts";
import type { Looks } from "./lines.ts";

const OwnLooks = v.pipe(v.string(), v.parseJson(), v.record(v.string(), LookSchema));

export interface ChosenLooks {
  readonly looks: Looks;
  /** Why a change, which stays on screen, is not saved. */
  readonly error?: string;
  change(key: string, look: Look): void;
  retry(): void;
}

/** The keeper's choices go to `path`, for every reader. Anyone else's lie over those, in this browser alone. */
export function useLooks(cover: LogCover, path: string): ChosenLooks {
  const call = useApi();
  const storageKey = `looks:${cover.startedAt}`;
  const [own, setOwn] = useState<Looks>(() =>
    cover.mayManage ? {} : v.parse(v.fallback(OwnLooks, {}), readStored(storageKey)),
  );
  const [error, setError] = useState<string>();
  const unsaved = useRef(new Map<string, Look>());
  const sending = useRef(Promise.resolve());
  const sendAll = async (): Promise<void> => {
    for (const [key, look] of unsaved.current) {
      await call("PUT", path, { key, look });
      if (unsaved.current.get(key) === look) unsaved.current.delete(key);
    }
  };
  const retry = (): void => {
    sending.current = sending.current.then(sendAll).then(
      () => setError(undefined),
      (failure: Error) => setError(failure.message),
    );
  };
  const change = (key: string, look: Look): void => {
    const next = { ...own, [key]: look };
    setOwn(next);
    if (!cover.mayManage) {
      store(storageKey, JSON.stringify(next));
      return;
    }
    unsaved.current.set(key, look);
    retry();
  };
  // Each return reads the cover again, and a new object would have every line of the log worked out afresh.
  const looks = useMemo(() => ({ ...cover.looks, ...own }), [JSON.stringify(cover.looks), own]);
  return { looks, error, change, retry };
}

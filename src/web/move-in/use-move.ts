import { useEffect, useRef, useState } from "preact/hooks";
import { retrying } from "../../backup/call.ts";
import type { Usage } from "../../features/usage/index.ts";
import { FREE_PLAN } from "../../features/usage/plan.ts";
import type { Done, Kind, Settled, Tally } from "../../move-in/kinds.ts";
import { type Ending, type Sending, type Step, sendSteps } from "../../move-in/send.ts";
import { type CallApi, useApi, useLoaded } from "../shell/api.ts";

/** The rest of the day's writes is left for play, since nothing can be saved once they are spent. */
export const DAILY_WRITES = FREE_PLAN.written * 0.8;

export interface Run {
  /** Undefined while it goes on. */
  readonly ending?: Ending | "failed";
  readonly error?: string;
  readonly done: Done;
  readonly tallies: Partial<Record<Kind, Tally>>;
}

export interface Move {
  /** Undefined until the server has said how far this backup has come. */
  readonly done?: Done;
  readonly run?: Run;
  readonly error?: string;
  /** The rows that may still be written today. */
  readonly room: number;
  start(steps: readonly Step[], from: Done, keepsToPlan: boolean): Promise<void>;
  stop(): void;
}

function roomIn(usage: Usage | undefined): number {
  return Math.max(0, DAILY_WRITES - (usage?.days.at(-1)?.written ?? 0));
}

/** A tab may stay open past midnight, so the day's count is read at each start. */
async function roomNow(call: CallApi): Promise<number> {
  return roomIn(await call<Usage>("GET", "/usage").catch(() => undefined));
}

function after({ done, tallies }: Run, { kind, batch }: Step, { added, kept, refused }: Settled): Run {
  const before = tallies[kind] ?? { added: 0, kept: 0, refused: [] };
  const tally = {
    added: before.added + added,
    kept: before.kept + kept,
    refused: [...new Set([...before.refused, ...refused])],
  };
  return { done: { ...done, [kind]: batch + 1 }, tallies: { ...tallies, [kind]: tally } };
}

export function useMove(backup: string, items: Sending["items"]): Move {
  const call = retrying(useApi());
  const stored = useLoaded<Done>(`/move-in/${backup}`);
  const usage = useLoaded<Usage>("/usage");
  const [run, setRun] = useState<Run>();
  const going = useRef<AbortController | undefined>(undefined);
  const stop = (): void => going.current?.abort();
  useEffect(() => stop, []);

  async function start(steps: readonly Step[], from: Done, keepsToPlan: boolean): Promise<void> {
    if (going.current !== undefined) return;
    going.current = new AbortController();
    let now: Run = { done: from, tallies: run?.ending === "done" ? {} : (run?.tallies ?? {}) };
    setRun(now);
    const onSettled = (step: Step, settled: Settled): void => {
      now = after(now, step, settled);
      setRun(now);
    };
    const { signal } = going.current;
    const mostWrites = keepsToPlan ? await roomNow(call) : Number.POSITIVE_INFINITY;
    await sendSteps(backup, steps, { call, items, mostWrites, signal, onSettled }).then(
      (ending) => setRun({ ...now, ending }),
      (error: Error) => setRun({ ...now, ending: "failed", error: error.message }),
    );
    going.current = undefined;
    usage.reload();
  }

  const error = run?.error ?? stored.error?.message;
  return { done: run?.done ?? stored.answer, run, error, room: roomIn(usage.answer), start, stop };
}

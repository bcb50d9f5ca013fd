import { sumBy } from "es-toolkit/math";
import type { Call } from "../backup/call.ts";
import type { BatchSize, Preview } from "./cargo.ts";
import { type Done, KINDS, type Kind, type Settled } from "./kinds.ts";

export interface Step extends BatchSize {
  readonly kind: Kind;
  readonly batch: number;
}

export interface Sending {
  readonly call: Call;
  items(kind: Kind, batch: number): Promise<string> | string;
  /** No batch is sent that could take the rows written past this. */
  readonly mostWrites: number;
  readonly signal: AbortSignal;
  onSettled(step: Step, settled: Settled): void;
}

export type Ending = "done" | "stopped" | "paused";

/** The batches of the chosen kinds that are not in yet. */
export function stepsLeft({ batches }: Preview, chosen: readonly Kind[], done: Done): Step[] {
  return KINDS.filter((kind) => chosen.includes(kind)).flatMap((kind) =>
    batches[kind].map((size, batch) => ({ ...size, kind, batch })).slice(done[kind] ?? 0),
  );
}

export function totalOf(sizes: readonly BatchSize[], field: keyof BatchSize): number {
  return sumBy(sizes, (size) => size[field]);
}

export async function sendSteps(backup: string, steps: readonly Step[], sending: Sending): Promise<Ending> {
  let written = 0;
  for (const step of steps) {
    const { kind, batch, writes } = step;
    if (sending.signal.aborted) return "stopped";
    if (written + writes > sending.mostWrites) return "paused";
    const items: unknown = JSON.parse(await sending.items(kind, batch));
    const settled = await sending.call<Settled>("POST", `/move-in/${kind}`, { backup, done: batch + 1, items });
    written += settled.written;
    sending.onSettled(step, settled);
  }
  return "done";
}

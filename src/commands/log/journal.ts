import type { CheckLevel } from "../command.ts";
import type { Context, Face, Origin } from "../context.ts";
import type { Change, Slot } from "../records/record.ts";
import type { Reply } from "../reply.ts";

export function journalSlots(_origin: Origin): Slot<unknown>[] {
  return [];
}

export function journal(
  _context: Context,
  _event: { typed: string; replies: readonly Reply[]; faces: readonly Face[]; checks: readonly CheckLevel[] },
): { changes: Change[]; warning?: string } | undefined {
  return undefined;
}

import * as v from "valibot";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { HOUR_MS } from "../../core/durations.ts";
import { type Change, defineRecord, type Placement, type RecordKind, type Slot } from "../../core/records/record.ts";
import { refusal, storageDown } from "../../core/refusal.ts";
import type { Button } from "../../core/reply.ts";
import type { FollowUp, Played } from "./declaration.ts";
import { outcomesText } from "./messages.ts";

const LIFE_MS = HOUR_MS;
const STAMP_BYTES = 4;

export interface LastRoll<Plan, Roll> {
  readonly played: Played<Plan, Roll>;
  readonly reason: string;
  /** Its button carries this, so that a press can act on no other roll. */
  readonly stamp: string;
  readonly at: number;
}

/** Each person's last open roll of one game in each channel, kept until it is followed up or an hour has gone. */
export class LastRolls<Plan, Roll> {
  readonly followUp: FollowUp<Plan, Roll>;
  /** What is typed to follow a roll up. */
  readonly command: string;
  readonly #kind: RecordKind<LastRoll<Plan, Roll>, [channel: string, user: string]>;

  constructor(word: string, followUp: FollowUp<Plan, Roll>) {
    this.followUp = followUp;
    this.command = `.${word} ${followUp.words[0]}`;
    this.#kind = defineRecord<LastRoll<Plan, Roll>, [channel: string, user: string]>({
      kind: `${word}-last-roll`,
      format: 1,
      schema: v.object({ played: followUp.schema, reason: v.string(), stamp: v.string(), at: v.number() }),
      place: ([channel, owner], { at }): Placement => ({ channel, owner, expiresAt: at + LIFE_MS }),
    });
  }

  #slot({ channel, from }: Origin): Slot<LastRoll<Plan, Roll>> {
    return this.#kind.at(channel, from.id);
  }

  reads(origin: Origin): Reads {
    return { slots: [this.#slot(origin)] };
  }

  /** The caller's roll that is open to a follow-up. If a button was pressed, it must be that roll's. */
  require(context: Context): LastRoll<Plan, Roll> {
    if (context.offline) throw storageDown();
    const stored = context.records.get(this.#slot(context));
    const last = stored !== undefined && context.now < stored.at + LIFE_MS ? stored : undefined;
    if (context.stamp !== undefined && context.stamp !== last?.stamp) throw refusal(outcomesText.staleButton);
    if (last === undefined) throw refusal(outcomesText.nothingToFollow, { command: this.command });
    return last;
  }

  /** Makes this the caller's last roll, and gives the button that follows it up, if that is on offer. */
  keep(played: Played<Plan, Roll>, reason: string, context: Context): { changes: Change[]; button?: Button } {
    const stamp = context.token(STAMP_BYTES);
    const changes = [this.#slot(context).put({ played, reason, stamp, at: context.now })];
    if (!this.followUp.offered(played)) return { changes };
    const label = context.voice.say(this.followUp.name);
    return { changes, button: { kind: "button", label, command: this.command, stamp } };
  }

  /** Leaves the caller with no roll to follow up. */
  drop(context: Context): { changes: Change[]; button?: Button } {
    const slot = this.#slot(context);
    return { changes: context.records.get(slot) === undefined ? [] : [slot.remove()] };
  }
}

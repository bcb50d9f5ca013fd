import { rosterText } from "../../i18n/roster.ts";
import { parseSteps, type Step } from "../../rules/steps.ts";
import { fold } from "../../text/fold.ts";
import type { Input } from "../command.ts";
import { mentionOf } from "../mention.ts";
import { refuseTypedMention } from "../player.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Person } from "../reply.ts";
import { checkedCount, checkedPart, requireRoomFor, requireShort } from "./limits.ts";
import { echo, isName, tidyName } from "./names.ts";

/** What follows a participant's colon. */
export interface Adjustment {
  readonly skill?: string;
  readonly number?: number;
  readonly steps: readonly Step[];
  /** Bonus dice, or penalty dice if negative. */
  readonly bonus: number;
}

export type Listed = Adjustment &
  (
    | { readonly kind: "player"; readonly person: Person | undefined }
    | { readonly kind: "npc"; readonly name: string; readonly count: number | undefined }
  );

/** Where a participant starts: a mention, `npc:`, or the caller's word for themselves, since QQ cannot mention oneself. */
const STARTS = /[\ufdd0-\ufdef]|(?<![a-z])npc\s*:|(?<=^|[\s,;])(?:me|我|自己)(?=$|[-+*/\s,;:\d\ufdd0-\ufdef])/g;
const EDGES = /^[\s,，、;；:：]+|[\s,，、;；.。]+$/g;
const NPC = /^(?:(?<count>\d+)\s*#)?(?<name>[^:]+?)(?:\s*:\s*|\s+)(?<number>\d+)(?<steps>[-+*/x\s\d]*)$/d;
const SKILL_AND_NUMBER =
  /^(?<skill>[^\d\s+*/-](?:[^\d+*,;-]|-(?=[a-z]))*?)?[\s:]*(?<number>\d+)?(?<steps>(?:[-+*/x\s]+\d+)*)$/;

function unreadable(typed: string): Refusal {
  return refusal(rosterText, (say) => say.unreadable(echo(typed)));
}

function readAdjustment(text: string): Adjustment {
  const folded = fold(text);
  const [, letter, dice] = /^([bp])([12]?)$/.exec(folded) ?? [];
  if (letter !== undefined) return { steps: [], bonus: Number(dice || 1) * (letter === "b" ? 1 : -1) };
  const parts = SKILL_AND_NUMBER.exec(folded)?.groups;
  const steps = parts && parseSteps(parts.steps ?? "");
  if (parts === undefined || steps === undefined) throw unreadable(text);
  const skill = parts.skill && text.slice(0, parts.skill.length).trim();
  return { skill, number: parts.number === undefined ? undefined : Number(parts.number), steps, bonus: 0 };
}

function readNpc(text: string): Listed {
  const found = NPC.exec(fold(text));
  const name = text.slice(...(found?.indices?.groups?.name ?? [0, 0]));
  const { count, number, steps: typedSteps = "" } = found?.groups ?? {};
  const steps = parseSteps(typedSteps);
  if (steps === undefined || !isName(name)) throw refusal(rosterText, (say) => say.badNpc(echo(text)));
  const members = count === undefined ? undefined : checkedCount(count);
  return { kind: "npc", name: tidyName(name), count: members, number: Number(number), steps, bonus: 0 };
}

/** The participants of `.fi`, `.fic` or `.mov`, as they were written. With none, it is the caller. */
export function readRoster({ text, folded, mentions, tentative }: Input): Listed[] | undefined {
  if (tentative && !folded.startsWith("npc")) return undefined;
  requireShort(text);
  refuseTypedMention(text.replace(/[\ufdd0-\ufdef]|[,，、;；]/g, " "));
  const starts = [...folded.matchAll(STARTS)];
  requireRoomFor(starts.length);
  const between = (from: number, to: number | undefined): string =>
    checkedPart(text.slice(from, to)).replace(EDGES, "");
  const roster = starts.map(({ index, 0: start }, place): Listed => {
    const rest = between(index + start.length, starts[place + 1]?.index);
    if (start.startsWith("npc")) return readNpc(rest);
    return { kind: "player", person: mentionOf(start, mentions), ...readAdjustment(rest) };
  });
  const lead = between(0, starts[0]?.index);
  // In `.mov Drive @bob` the skill could be the caller's or Bob's.
  if (lead !== "" && mentions.length > 0) throw unreadable(lead);
  if (lead !== "" || roster.length === 0)
    roster.unshift({ kind: "player", person: undefined, ...readAdjustment(lead) });
  requireRoomFor(roster.reduce((sum, listed) => sum + (listed.kind === "npc" ? (listed.count ?? 1) : 1), 0));
  return roster;
}

import { stretchesOf } from "../../text/spans.ts";
import { type Outcome, repliesOf } from "../command.ts";
import type { Context, Face } from "../context.ts";
import type { MadeCheck } from "../made-check.ts";
import { playerText } from "../messages/player.ts";
import { type Player, playerOf } from "../player.ts";
import { type Reply, withWarnings } from "../reply.ts";
import { asCard, toneOf } from "../view.ts";

/** One member's share of a command. */
export interface Part<Result extends Outcome = Outcome> {
  readonly player: Player;
  readonly outcome: Result;
  /** The dice drawn for them. */
  readonly faces: readonly Face[];
}

/** A warning that every member gets is given once, at the end. */
function withoutWarnings(text: string, { warnings = [] }: Reply): string {
  return text
    .split("\n")
    .filter((line) => !warnings.includes(line))
    .join("\n");
}

function textOf({ outcome }: Part, brief: boolean): string {
  const shown = (reply: Reply): string => withoutWarnings((brief && reply.briefer?.at(-1)) || reply.text, reply);
  return repliesOf(outcome).map(shown).join("\n");
}

function replyOf(context: Context, parts: readonly Part[]): Reply {
  const replies = parts.flatMap(({ outcome }) => repliesOf(outcome));
  const rows = parts.flatMap(({ outcome }) => outcome.partyRow ?? []);
  const heading = context.voice.say(playerText.party, { caller: playerOf(context).name, count: parts.length });
  const subjects = new Set(rows.map(({ subject }) => subject));
  const asRows = rows.length === parts.length && subjects.size === 1;
  const compose = (brief: boolean): string =>
    (asRows
      ? [`${heading}${[...subjects].join("")}`, ...rows.map((row) => (brief ? row.brief : row.text))]
      : [heading.trimEnd(), ...parts.map((part) => textOf(part, brief))]
    ).join("\n");
  const [text, brief] = [compose(false), compose(true)];
  const totals = replies.flatMap(({ result }) => result?.totals ?? []);
  const reply = { text, ...(brief !== text && { briefer: [brief] }), ...(totals.length > 0 && { result: { totals } }) };
  const tone = toneOf(parts.flatMap(checksOf).map(({ level }) => level));
  const marks = replies.flatMap(({ view }) => (view === undefined ? [] : stretchesOf(view.body)));
  return withWarnings(asCard(reply, tone, marks), ...new Set(replies.flatMap(({ warnings = [] }) => warnings)));
}

/** Each check is its member's in the log, and the first of them accounts for all of that member's dice. */
function checksOf({ player, outcome, faces }: Part): MadeCheck[] {
  const made = outcome.made ?? outcome.checks?.map((level) => ({ level })) ?? [];
  return made.map((check, index) => ({ ...check, player, faces: index === 0 ? (outcome.faces ?? faces) : [] }));
}

/** The members' outcomes as one, whose changes are committed together. */
export function gather(context: Context, parts: readonly Part[]): Outcome & { readonly reply: Reply } {
  const outcomes = parts.map(({ outcome }) => outcome);
  const made = parts.flatMap(checksOf);
  return {
    reply: replyOf(context, parts),
    changes: outcomes.flatMap(({ changes = [] }) => changes),
    changesIncidental: outcomes.every(
      ({ changes = [], changesIncidental }) => changesIncidental || changes.length === 0,
    ),
    checks: made.map(({ level }) => level),
    made,
    faces: parts.flatMap(({ outcome, faces }) => outcome.faces ?? faces),
    actions: outcomes.flatMap(({ actions = [] }) => actions),
  };
}

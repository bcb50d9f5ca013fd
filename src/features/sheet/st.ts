import type { CardRules } from "../../cards/card-rules.ts";
import { LONGEST_STRING } from "../../cards/string/entry.ts";
import { Source } from "../../cards/string/source.ts";
import { readHeading } from "../../cards/string/title.ts";
import { findTerm } from "../../cards/vocabulary.ts";
import type { Command, Input, Outcome } from "../../core/command.ts";
import { repliesOf } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { definePartyCommand } from "../../core/party/index.ts";
import { type Player, subjectOf, takeMention } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { withNote } from "../../core/reply.ts";
import { CARDS } from "../../core/section.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { rosterReads } from "./collection.ts";
import { sheetHelp } from "./messages/help.ts";
import { stText } from "./messages/st.ts";
import { showValue } from "./show-card.ts";
import { importString } from "./st-import.ts";
import { clear, exportCard, remove, show } from "./st-manage.ts";
import { stForms } from "./st-slash.ts";

const WORDS = {
  show: ["show", "list", "查看", "展示"],
  remove: ["del", "delete", "rm", "remove", "删除"],
  clear: ["clr", "clear", "清空"],
  exportCard: ["export", "导出"],
} as const;
/** A longer text may be a stat block, which is read twice. */
const LONGEST_LIGHT = 1000;
const ACTIONS = { show, remove, clear, exportCard } as const;

type Args = { readonly person: Person | undefined } & (
  | { readonly action: keyof typeof ACTIONS; readonly rest: string }
  | { readonly action: "import"; readonly source: Source }
);

/** `.sthp-1` is ours. `.status`, `.start 5` and `.stage 2` are words. */
function startsWithValue({ folded }: Source, kindred: readonly CardRules[]): boolean {
  const [, name = ""] = /^(?!(?:art|age|ride)\b)([a-z]+)[ *:=+-]*d?\d/.exec(folded) ?? [];
  return kindred.some((rules) => findTerm(rules, name) !== undefined);
}

/** A name with no value asks what the value is. */
function asksFor({ voice }: Context, { card }: Player, { typed }: Source): boolean {
  if (card === undefined || !/^[\p{L} ]{1,32}$/u.test(typed)) return false;
  return findTerm(card.rules, typed) !== undefined || showValue(card, typed, voice) !== undefined;
}

function parse(input: Input, kindred: readonly CardRules[]): Args | undefined {
  const { text, person } = takeMention(input);
  if (text.length > LONGEST_STRING) throw refusal(stText.tooLong, { most: LONGEST_STRING });
  if (/^(?:help|帮助|[?？])?$/i.test(text)) throw refusal(stText.usage);
  const source = new Source(text);
  const { title } = readHeading(source, kindred);
  const found = title === undefined ? findSubcommand(text, WORDS) : undefined;
  if (found !== undefined) return { action: found.name, rest: found.rest, person };
  if (input.tentative && !startsWithValue(source, kindred)) return undefined;
  return { action: "import", source, person };
}

/** With a `system`, it is that game's own word for `.st`, and acts on that game's card whatever the channel plays. */
export function stCommand(kindred: readonly CardRules[], system?: GameSystem): Command {
  return definePartyCommand<Args>({
    words: ["st"],
    family: "st",
    section: CARDS,
    help: sheetHelp.st,
    joins: true,
    takesMentions: true,
    ...system?.cardCommand,
    slash: system === undefined ? stForms : [],
    suitsParty: ({ action }: Args): boolean => action === "import" || action === "show",
    heavy: (args: Args): boolean =>
      args.action === "import" ? args.source.typed.length > LONGEST_LIGHT : args.action === "exportCard",
    parse: (input: Input): Args | undefined => parse(input, kindred),
    reads: ({ action }: Args, origin: Origin): Reads =>
      action === "import" || action === "clear" ? rosterReads(origin) : {},
    run(args: Args, context: Context): Outcome {
      const subject = subjectOf(context, args.person, system);
      if (args.action !== "import") return ACTIONS[args.action](context, subject, args.rest, kindred);
      const { source } = args;
      if (!asksFor(context, subject, source)) return importString(context, subject, source, kindred);
      const shown = show(context, subject, source.typed);
      // History is a skill, but whoever types it alone may want the card's own.
      if (!/^(?:history|历史)$/.test(source.folded)) return shown;
      const note = context.voice.say(stText.seeHistory);
      return { ...shown, reply: repliesOf(shown).map((reply) => withNote(reply, note)) };
    },
  });
}

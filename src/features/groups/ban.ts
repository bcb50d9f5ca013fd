import type { Action } from "../../core/action.ts";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { spellMentions } from "../../core/mention.ts";
import { type Standing, standings } from "../../core/records/standing.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { requireSuperuser } from "./access.ts";
import { banText } from "./messages/ban.ts";
import { banForm } from "./slash.ts";
import { changesFor } from "./standing.ts";
import { type Named, resolve, type Subject, spellSubject, takeSubjects } from "./subjects.ts";

const MOST_AT_ONCE = 20;
const MOST_LISTED = 20;

const WORDS = {
  add: ["add", "添加", "拉黑"],
  rm: ["rm", "del", "remove", "删除", "移除", "解除"],
  trust: ["trust", "信任"],
  silence: ["silence", "mute", "静默"],
  query: ["query", "查询"],
  list: ["list", "show", "列表"],
};

const FILTERS = {
  banned: ["ban", "banned", "拉黑"],
  silenced: [...WORDS.silence, "silenced"],
  trusted: [...WORDS.trust, "trusted"],
};

const STANDING_AFTER = { add: "banned", trust: "trusted", silence: "silenced", rm: undefined } as const;

interface Args {
  readonly action: keyof typeof WORDS;
  readonly named: readonly Named[];
  readonly rest: string;
}

function describe(subject: Subject, held: Standing | undefined, { voice }: Context): string {
  const who = spellSubject({ ...subject, name: subject.name || (held?.name ?? "") });
  const line = voice.say(banText.line, { who, standing: held?.standing ?? "none" });
  return held?.reason ? `${line} · ${held.reason}` : line;
}

function list(typed: string, context: Context): string {
  const filter = findSubcommand(typed, FILTERS);
  context.unread.ignore(filter?.rest ?? typed);
  const all = context.records
    .list(standings.under())
    .map(({ value }) => value)
    .filter(({ standing }) => filter === undefined || standing === filter.name)
    .sort((a, b) => b.since - a.since);
  if (all.length === 0) return context.voice.say(banText.empty);
  const more = all.length > MOST_LISTED ? [context.voice.say(banText.more, { count: all.length - MOST_LISTED })] : [];
  return [...all.slice(0, MOST_LISTED).map((held) => describe(held, held, context)), ...more].join("\n");
}

function rule(action: keyof typeof STANDING_AFTER, subjects: Subject[], rest: string, context: Context): Outcome {
  const { records, voice, unread } = context;
  const standing = STANDING_AFTER[action];
  if (standing === undefined) unread.ignore(rest);
  const changes = changesFor({ subjects, standing, reason: standing ? unread.reason(rest) : "" }, context);
  const lines = subjects.map((subject) => {
    const held = records.get(standings.at(subject.kind, subject.id));
    const who = spellSubject(subject);
    if (standing !== undefined) return voice.say(banText[standing], { who });
    return voice.say(held === undefined ? banText.hadNone : banText.cleared, { who });
  });
  const actions = subjects.flatMap(({ kind, id }): Action[] =>
    kind === "group" && standing === "banned" ? [{ type: "leave", channel: id }] : [],
  );
  return { reply: lines.join("\n"), changes, actions };
}

export const ban = defineCommand({
  words: ["ban", "黑名单"],
  minor: true,
  section: TABLE,
  help: banText.help,
  unlogged: true,
  takesMentions: true,
  aboutAccounts: true,
  slash: [banForm],
  parse({ text, mentions }: Input): Args {
    const found = findSubcommand(text || "list", WORDS);
    if (found === undefined) throw refusal(banText.usage);
    if (found.name === "list") return { action: "list", named: [], rest: spellMentions(found.rest, mentions) };
    const { named, rest } = takeSubjects(found.rest, mentions);
    // Someone who is named after the reason has begun would otherwise be passed over in silence.
    if (named.length === 0 || rest !== spellMentions(rest, mentions)) throw refusal(banText.nobody);
    if (named.length > MOST_AT_ONCE) throw refusal(banText.tooMany, { most: MOST_AT_ONCE });
    return { action: found.name, named, rest: rest.replace(/^[:：]\s*/, "") };
  },
  wakes: (): boolean => true,
  run({ action, named, rest }: Args, context: Context): Outcome {
    requireSuperuser(context);
    // It is asked for here, so that nobody else can make the bot read the whole list.
    context.records.need({ ranges: [standings.under()] });
    if (action === "list") return { reply: list(rest, context) };
    const subjects = resolve(named, context);
    if (action !== "query") return rule(action, subjects, rest, context);
    context.unread.ignore(rest);
    const lines = subjects.map((each) =>
      describe(each, context.records.get(standings.at(each.kind, each.id)), context),
    );
    return { reply: lines.join("\n") };
  },
});

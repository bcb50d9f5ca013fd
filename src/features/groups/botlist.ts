import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { spellMentions } from "../../core/mention.ts";
import { botLists } from "../../core/records/standing.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { TABLE } from "../../core/section.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { FAMILY, requireGroup } from "./access.ts";
import { botListText } from "./messages/group.ts";
import { botListForm } from "./slash.ts";
import { spellPerson, takeSubjects } from "./subjects.ts";

export const MOST_BOTS = 20;

const WORDS = { add: ["add", "添加"], del: ["del", "rm", "remove", "删除", "移除"], list: ["list", "show", "列表"] };

interface Args {
  readonly action: keyof typeof WORDS;
  readonly people: readonly Person[];
}

function parse({ text, mentions }: Input): Args {
  const found = findSubcommand(text || "list", WORDS);
  const { named, rest } = takeSubjects(found?.rest ?? "", mentions);
  const people = named.flatMap((each) => (each !== "here" && each.kind === "person" ? [each] : []));
  const wantsPeople = found?.name !== "list";
  if (found === undefined || people.length < named.length || wantsPeople !== people.length > 0)
    throw refusal(botListText.usage);
  if (rest !== "") throw refusal(botListText.notAnAccount, { text: spellMentions(rest, mentions).slice(0, 30) });
  return { action: found.name, people: [...new Map(people.map(({ id, name }) => [id, { id, name }])).values()] };
}

function run({ action, people }: Args, context: Context): Outcome {
  requireGroup(context);
  const { records, voice, from, place, superusers } = context;
  const slot = botLists.at(place);
  const listed = records.get(slot) ?? [];
  const spelled = (some: readonly Person[]): { who: string[] } => ({ who: some.map(spellPerson) });
  if (action === "list")
    return { reply: listed.length === 0 ? voice.say(botListText.empty) : voice.say(botListText.list, spelled(listed)) };
  // The list holds for a whole server, so an admin of one channel could otherwise shut out its owner.
  if (!context.placeAdmin) throw refusal(botListText.placeAdminsOnly);
  const others = listed.filter(({ id }) => !people.some((person) => person.id === id));
  if (action === "del") {
    const absent = people.filter(({ id }) => !listed.some((bot) => bot.id === id));
    if (absent.length > 0) throw refusal(botListText.notListed, spelled(absent));
    const change = others.length === 0 ? slot.remove() : slot.put(others);
    return { reply: voice.say(botListText.removed, spelled(people)), changes: [change] };
  }
  if (people.some(({ id }) => id === from.id || superusers.has(id))) throw refusal(botListText.notABot);
  if (others.length + people.length > MOST_BOTS) throw refusal(botListText.full, { most: MOST_BOTS });
  return { reply: voice.say(botListText.added, spelled(people)), changes: [slot.put([...others, ...people])] };
}

export const botList = defineCommand({
  words: ["botlist"],
  minor: true,
  section: TABLE,
  family: FAMILY,
  help: botListText.help,
  unlogged: true,
  takesMentions: true,
  aboutAccounts: true,
  slash: [botListForm],
  parse,
  adminOnly: ({ action }: Args): boolean => action !== "list",
  run,
});

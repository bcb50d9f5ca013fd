import { blankCard, type Card, cardOf, dataOf } from "../../cards/card.ts";
import type { CardRules, HouseRules } from "../../cards/card-rules.ts";
import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Player, playerOf } from "../../core/player.ts";
import { type CardRecord, cards } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { rosters } from "../../core/records/roster.ts";
import { refusal } from "../../core/refusal.ts";
import { aimUndo, saveCard, useCard } from "../../core/save-card.ts";
import { CARDS } from "../../core/section.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { nameKey } from "../../text/fold.ts";
import {
  cleanName,
  createCard,
  defaultName,
  delist,
  enlist,
  findCard,
  gameTitle,
  listCards,
  MOST_CARDS,
  requireFreeName,
  requirePlayable,
  rosterReads,
} from "./collection.ts";
import { sheetHelp } from "./messages/help.ts";
import { pcText } from "./messages/pc.ts";
import { type PcArgs, pcForms } from "./pc-slash.ts";
import { requireCard, sheetOf } from "./st-manage.ts";

const WORDS = {
  create: ["new", "新建"],
  list: ["list", "ls", "列表"],
  tag: ["tag", "use", "load", "switch", "切换", "绑定"],
  show: ["show", "查看"],
  rename: ["rename", "nn", "改名", "重命名"],
  remove: ["del", "delete", "rm", "remove", "删除"],
  rule: ["rule", "房规"],
} as const;
const NO_RULE = ["clr", "clear", "reset", "off", "none", "重置", "清除"];

function findRecord(context: Context, { rest, nameFirst }: PcArgs): CardRecord {
  if (rest === "") throw refusal(pcText.whichCard);
  const slot = cards.at(findCard(context, rest, nameFirst).id);
  context.records.need({ slots: [slot] });
  const record = context.records.get(slot);
  if (record === undefined) throw new Error("A roster lists a card that is not stored");
  return record;
}

/** Saves the card in use after a change that its roster shows too. */
function saveListed(context: Context, caller: Player, card: Card): Change[] {
  return [
    ...saveCard(context, caller, card),
    ...(caller.record ? [enlist({ ...caller.record, card: dataOf(card) })] : []),
  ];
}

function nickNote({ voice }: Context, { seat }: Player): string {
  return seat.nick === undefined ? "" : `\n${voice.say(pcText.stillNicknamed, { nick: seat.nick })}`;
}

function create(context: Context, caller: Player, { rest }: PcArgs): Outcome {
  const name = cleanName(rest);
  requireFreeName(context, name);
  const card = { ...blankCard(name, context.settings.system.card), named: true };
  return {
    reply: context.voice.say(pcText.created, { name, game: gameTitle(context, card.game) }) + nickNote(context, caller),
    changes: createCard(context, caller, card),
  };
}

function list(context: Context, caller: Player): Outcome {
  const all = listCards(context);
  if (all.length === 0) return { reply: context.voice.say(pcText.none) };
  const lines = all.map(({ id, name, game }, index) =>
    context.voice.say(pcText.listed, {
      number: index + 1,
      name,
      game: gameTitle(context, game),
      inUse: id === caller.record?.id,
    }),
  );
  return {
    reply: [
      context.voice.say(pcText.listHeading, { who: caller.ownName, count: all.length, most: MOST_CARDS }),
      ...lines,
    ].join("\n"),
  };
}

function tag(context: Context, caller: Player, args: PcArgs): Outcome {
  const record = findRecord(context, args);
  requirePlayable(context, record.card.game);
  const changes = [cards.at(record.id).put({ ...record, usedAt: context.now }), ...useCard(context, caller, record)];
  return {
    reply:
      context.voice.say(pcText.tagged, { who: caller.ownName, name: record.card.name }) + nickNote(context, caller),
    changes,
  };
}

function show(context: Context, caller: Player, args: PcArgs): Outcome {
  const card = args.rest === "" ? requireCard(caller) : context.catalogue.open(findRecord(context, args).card);
  return { reply: sheetOf(context, card.name, card) };
}

function rename(context: Context, caller: Player, { rest }: PcArgs): Outcome {
  const card = requireCard(caller);
  const name = cleanName(rest);
  requireFreeName(context, name, caller.record?.id);
  const changes = saveListed(context, caller, { ...card, name, named: true });
  return { reply: context.voice.say(pcText.renamed, { before: card.name, name }) + nickNote(context, caller), changes };
}

function remove(context: Context, caller: Player, args: PcArgs): Outcome {
  const record = findRecord(context, args);
  const { id, owner, card } = record;
  const earlier = context.records.get(rosters.at(owner))?.deleted;
  if (earlier !== undefined) context.records.need({ slots: [cards.at(earlier)] });
  const undo = { by: caller.id, before: card, marks: [...card.marks] };
  return {
    reply: context.voice.say(pcText.deleted, { name: card.name, inUse: id === caller.record?.id }),
    changes: [
      ...(earlier === undefined ? [] : [cards.at(earlier).remove()]),
      cards.at(id).put({ ...record, deletedAt: context.now, undo }),
      delist(record, id),
      ...aimUndo(caller, id),
    ],
  };
}

function showRule({ voice }: Context, { name, rule }: Card, channelRule: string | undefined): string {
  const cardRule = rule === undefined ? voice.say(pcText.noRule, { name }) : voice.say(pcText.rule, { name, rule });
  if (channelRule === undefined || channelRule === rule) return cardRule;
  return voice.say(pcText.channelRuleFirst, { cardRule, rule: channelRule });
}

function channelRuleOf({ catalogue, settings }: Context, houseRules: HouseRules): string | undefined {
  const setting = catalogue.settings.get(houseRules.setting);
  const value = setting && settings.get(setting);
  return typeof value === "string" ? value : undefined;
}

function rule(context: Context, caller: Player, { rest }: PcArgs): Outcome {
  const { system } = context.settings;
  const { houseRules } = system.card;
  if (houseRules === undefined) throw refusal(pcText.noRulesHere, { game: gameTitle(context, system.id) });
  const channelRule = channelRuleOf(context, houseRules);
  if (rest === "") return { reply: showRule(context, requireCard(caller), channelRule) };
  const chosen = houseRules.find(rest);
  if (chosen === undefined && !NO_RULE.includes(nameKey(rest)))
    throw refusal(pcText.unknownRule, { rules: houseRules.names });
  const before = caller.card ?? blankCard(defaultName(context, caller), system.card);
  const game = chosen === undefined ? undefined : houseRules.gameOf(chosen);
  // A card's game decides what its names mean, so it can follow the rule only while there are no values.
  const rules = before.values.size > 0 ? before.rules : (context.catalogue.system(game ?? system.id) ?? system).card;
  const card = cardOf({ ...dataOf(before), rule: chosen }, rules);
  const changes = caller.card === undefined ? createCard(context, caller, card) : saveListed(context, caller, card);
  const note = game !== undefined && game !== card.game ? `\n${context.voice.say(houseRules.keepsGame)}` : "";
  return { reply: showRule(context, card, channelRule) + note, changes };
}

const ACTIONS = { create, list, tag, show, rename, remove, rule } as const;

export function pcCommand(kindred: readonly CardRules[]): Command {
  const rules = new Set(kindred.flatMap(({ houseRules }) => houseRules?.names ?? []));
  return defineCommand({
    words: ["pc"],
    family: "pc",
    section: CARDS,
    help: sheetHelp.pc,
    joins: true,
    slash: pcForms([...rules]),
    parse({ text }: Input): PcArgs {
      const found = findSubcommand(text || "list", WORDS);
      if (found === undefined || (found.name === "list" && found.rest !== "")) throw refusal(pcText.usage);
      return found;
    },
    reads: (_args: PcArgs, origin: Origin): Reads => rosterReads(origin),
    run: (args: PcArgs, context: Context): Outcome => ACTIONS[args.name](context, playerOf(context), args),
  });
}

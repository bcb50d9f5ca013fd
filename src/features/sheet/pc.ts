import { blankCard, type Card, cardOf, dataOf } from "../../cards/card.ts";
import type { CardRules, HouseRules } from "../../cards/card-rules.ts";
import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Player, playerOf } from "../../core/player.ts";
import { cards } from "../../core/records/card.ts";
import { refusal } from "../../core/refusal.ts";
import { aimUndo, chooseCard } from "../../core/save-card.ts";
import { CARDS } from "../../core/section.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { nameKey } from "../../text/fold.ts";
import { remove, restore } from "./bin.ts";
import {
  addCard,
  cleanName,
  createCard,
  defaultName,
  findRecord,
  freeName,
  gameTitle,
  listCards,
  MOST_CARDS,
  putAway,
  requireFreeName,
  requirePlayable,
  rosterReads,
  saveListed,
} from "./collection.ts";
import { history } from "./history.ts";
import { sheetHelp } from "./messages/help.ts";
import { pcText } from "./messages/pc.ts";
import { exportCards, importCards } from "./pc-file.ts";
import { type PcArgs, pcForms } from "./pc-slash.ts";
import { requireCard, sheetOf } from "./st-manage.ts";

const WORDS = {
  create: ["new", "新建"],
  list: ["list", "ls", "列表"],
  tag: ["tag", "use", "load", "switch", "切换", "绑定", "读取", "加载"],
  untag: ["untag", "解绑", "解除绑定"],
  save: ["save", "copy", "保存", "复制"],
  history: ["history", "历史"],
  restore: ["restore", "恢复"],
  exportCards: ["export", "导出"],
  importCards: ["import", "导入"],
  show: ["show", "查看"],
  rename: ["rename", "nn", "改名", "重命名"],
  remove: ["del", "delete", "rm", "remove", "删除"],
  rule: ["rule", "房规"],
} as const;
const NO_RULE = ["clr", "clear", "reset", "off", "none", "重置", "清除"];

function nickNote({ voice }: Context, { seat }: Player): string {
  return seat.nick === undefined ? "" : `\n${voice.say(pcText.stillNicknamed, { nick: seat.nick })}`;
}

/** A name that fills a slash option of its own can be nothing else, so only a typed one is guarded. */
function nameGiven({ unread }: Context, { rest, nameFirst }: PcArgs): string {
  return cleanName(nameFirst ? rest : unread.name(rest));
}

function create(context: Context, caller: Player, args: PcArgs): Outcome {
  const name = nameGiven(context, args);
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
      inUse: id === caller.record?.id && (caller.loaned ? "loaned" : true),
    }),
  );
  return {
    reply: [
      context.voice.say(pcText.listHeading, { who: caller.ownName, count: all.length, most: MOST_CARDS }),
      ...lines,
    ].join("\n"),
  };
}

/** With no name it chooses the card in use, which ends its loan. */
function tag(context: Context, caller: Player, { rest, nameFirst }: PcArgs): Outcome {
  const record = (rest === "" ? caller.record : undefined) ?? findRecord(context, rest, nameFirst);
  const { id, card } = record;
  requirePlayable(context, card.game);
  return {
    reply: context.voice.say(pcText.tagged, { who: caller.ownName, name: card.name }) + nickNote(context, caller),
    changes: [
      cards.at(id).put({ ...record, usedAt: context.now }),
      ...chooseCard(context, caller, id, card.game),
      ...aimUndo(context, caller, id),
    ],
  };
}

function untag(context: Context, caller: Player): Outcome {
  const { name } = requireCard(caller);
  return { reply: context.voice.say(pcText.untagged, { name }), changes: putAway(context, caller) };
}

function save(context: Context, caller: Player, args: PcArgs): Outcome {
  const card = requireCard(caller);
  const name = args.rest === "" ? freeName(card.name, listCards(context)) : nameGiven(context, args);
  requireFreeName(context, name);
  return {
    reply: context.voice.say(pcText.copied, { original: card.name, name }),
    changes: addCard(context, caller, { ...card, name, named: card.named || args.rest !== "" }).changes,
  };
}

function show(context: Context, caller: Player, args: PcArgs): Outcome {
  const card =
    args.rest === ""
      ? requireCard(caller)
      : context.catalogue.open(findRecord(context, args.rest, args.nameFirst).card);
  return { reply: sheetOf(context, card.name, card) };
}

function rename(context: Context, caller: Player, args: PcArgs): Outcome {
  const card = requireCard(caller);
  const name = nameGiven(context, args);
  requireFreeName(context, name, caller.record?.id);
  const changes = saveListed(context, caller, { ...card, name, named: true });
  return { reply: context.voice.say(pcText.renamed, { before: card.name, name }) + nickNote(context, caller), changes };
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

const ACTIONS = { create, list, tag, untag, save, show, rename, remove, restore, history, rule } as const;

export function pcCommand(kindred: readonly CardRules[]): Command {
  const rules = new Set(kindred.flatMap(({ houseRules }) => houseRules?.names ?? []));
  return defineCommand({
    words: ["pc", "ch"],
    family: "pc",
    section: CARDS,
    help: sheetHelp.pc,
    joins: true,
    slash: pcForms([...rules]),
    parse({ text }: Input): PcArgs {
      const found = findSubcommand(text || "list", WORDS);
      if (found === undefined || (["list", "untag"].includes(found.name) && found.rest !== ""))
        throw refusal(pcText.usage);
      return found;
    },
    reads: (_args: PcArgs, origin: Origin): Reads => rosterReads(origin),
    heavy: ({ name }: PcArgs): boolean => ["exportCards", "importCards", "history"].includes(name),
    run(args: PcArgs, context: Context): Outcome | Promise<Outcome> {
      const caller = playerOf(context);
      if (args.name === "exportCards") return exportCards(context, args, kindred);
      if (args.name === "importCards") return importCards(context, caller, args.rest, kindred);
      return ACTIONS[args.name](context, caller, args);
    },
  });
}

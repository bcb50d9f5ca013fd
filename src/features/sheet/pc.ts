import { blankCard, type Card } from "../../cards/card.ts";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { gameInForce, type Player, playerOf } from "../../core/player.ts";
import { type CardRecord, cards } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { rosters } from "../../core/records/roster.ts";
import { refusal } from "../../core/refusal.ts";
import { aimUndo, saveCard, useCard } from "../../core/save-card.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { findHouseRule, HOUSE_RULES } from "../../systems/percentile/rules/house-rule.ts";
import { nameKey } from "../../text/fold.ts";
import {
  cleanName,
  createCard,
  defaultName,
  delist,
  enlist,
  findCard,
  listCards,
  MOST_CARDS,
  requireFreeName,
  requirePlayable,
  rosterReads,
} from "./collection.ts";
import { pcHelp, pcText } from "./messages/pc.ts";
import { type PcArgs, pcForms } from "./pc-slash.ts";
import { cardOf, sheetOf } from "./st-manage.ts";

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

function openCard(context: Context, { rest, nameFirst }: PcArgs): CardRecord {
  if (rest === "") throw refusal(pcText, (say) => say.whichCard);
  const slot = cards.at(findCard(context, rest, nameFirst).id);
  context.records.need({ slots: [slot] });
  const record = context.records.get(slot);
  if (record === undefined) throw new Error("A roster lists a card that is not stored");
  return record;
}

/** Saves the card in use after a change that its roster shows too. */
function saveListed(context: Context, caller: Player, card: Card): Change[] {
  return [...saveCard(context, caller, card), ...(caller.record ? [enlist({ ...caller.record, card })] : [])];
}

function nickNote({ locale }: Context, { seat }: Player): string {
  return seat.nick === undefined ? "" : `\n${pcText[locale].stillNicknamed(seat.nick)}`;
}

function create(context: Context, caller: Player, { rest }: PcArgs): Outcome {
  const name = cleanName(rest);
  requireFreeName(context, name);
  const card = { ...blankCard(name, gameInForce(context)), named: true };
  return {
    reply: pcText[context.locale].created(name, card.game) + nickNote(context, caller),
    changes: createCard(context, caller, card),
  };
}

function list(context: Context, caller: Player): Outcome {
  const say = pcText[context.locale];
  const all = listCards(context);
  if (all.length === 0) return { reply: say.none };
  const lines = all.map(({ id, name, game }, index) => say.listed(index + 1, name, game, id === caller.record?.id));
  return { reply: [say.listHeading(caller.ownName, all.length, MOST_CARDS), ...lines].join("\n") };
}

function tag(context: Context, caller: Player, args: PcArgs): Outcome {
  const record = openCard(context, args);
  requirePlayable(context, record.card.game);
  const changes = [cards.at(record.id).put({ ...record, usedAt: context.now }), ...useCard(context, caller, record)];
  return {
    reply: pcText[context.locale].tagged(caller.ownName, record.card.name) + nickNote(context, caller),
    changes,
  };
}

function show(context: Context, caller: Player, args: PcArgs): Outcome {
  const card = args.rest === "" ? cardOf(caller) : openCard(context, args).card;
  return { reply: sheetOf(context, card.name, card) };
}

function rename(context: Context, caller: Player, { rest }: PcArgs): Outcome {
  const card = cardOf(caller);
  const name = cleanName(rest);
  requireFreeName(context, name, caller.record?.id);
  const changes = saveListed(context, caller, { ...card, name, named: true });
  return { reply: pcText[context.locale].renamed(card.name, name) + nickNote(context, caller), changes };
}

function remove(context: Context, caller: Player, args: PcArgs): Outcome {
  const record = openCard(context, args);
  const { id, owner, card } = record;
  const earlier = context.records.get(rosters.at(owner))?.deleted;
  if (earlier !== undefined) context.records.need({ slots: [cards.at(earlier)] });
  const undo = { by: caller.id, before: card, marks: [...card.marks] };
  return {
    reply: pcText[context.locale].deleted(card.name, id === caller.record?.id),
    changes: [
      ...(earlier === undefined ? [] : [cards.at(earlier).remove()]),
      cards.at(id).put({ ...record, deletedAt: context.now, undo }),
      delist(record, id),
      ...aimUndo(caller, id),
    ],
  };
}

function rule(context: Context, caller: Player, { rest }: PcArgs): Outcome {
  const say = pcText[context.locale];
  if (context.settings.game === "dnd") throw refusal(pcText, (text) => text.noRuleInD20);
  const groupRule = context.settings.rule;
  if (rest === "") return { reply: say.rule(cardOf(caller).name, cardOf(caller).rule, groupRule) };
  const chosen = findHouseRule(rest);
  if (chosen === undefined && !NO_RULE.includes(nameKey(rest)))
    throw refusal(pcText, (text) => text.unknownRule(HOUSE_RULES));
  const before = caller.card ?? blankCard(defaultName(context, caller), gameInForce(context));
  // A card's game decides what its names mean, so it can follow the rule only while there are no values.
  const blankGame = chosen === "DG" ? "dg" : gameInForce(context);
  const card = { ...before, rule: chosen, game: before.values.size === 0 ? blankGame : before.game };
  const changes = caller.card === undefined ? createCard(context, caller, card) : saveListed(context, caller, card);
  const note = chosen === "DG" && card.game !== "dg" ? `\n${say.keepsGame}` : "";
  return { reply: say.rule(card.name, chosen, groupRule) + note, changes };
}

const ACTIONS = { create, list, tag, show, rename, remove, rule } as const;

export const pc = defineCommand({
  words: ["pc"],
  family: "pc",
  section: "cards",
  help: pcHelp,
  joins: true,
  slash: pcForms,
  parse({ text }: Input): PcArgs {
    const found = findSubcommand(text || "list", WORDS);
    if (found === undefined || (found.name === "list" && found.rest !== "")) throw refusal(pcText, (say) => say.usage);
    return found;
  },
  reads: (_args: PcArgs, origin: Origin): Reads => rosterReads(origin),
  run: (args: PcArgs, context: Context): Outcome => ACTIONS[args.name](context, playerOf(context), args),
});

import { noticesGiven } from "../../core/action.ts";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { playerOf } from "../../core/player.ts";
import { accounts, EMPTY_ACCOUNT } from "../../core/records/account.ts";
import type { Change } from "../../core/records/record.ts";
import { type Nameplate, seats } from "../../core/records/seat.ts";
import { refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { channelTag, keepCard, updateSeat } from "../../core/save-card.ts";
import { CARDS } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { nameKey } from "../../text/fold.ts";
import { pcLabels } from "../sheet/index.ts";
import { FAMILY, renaming } from "./follow.ts";
import { nameplateLabels as labels, nameplateHelp, nameplateMessages as text } from "./messages.ts";
import { figureOf, isNameplateTemplate, LONGEST_TEMPLATE, NAME_ALONE, nameplateText, valuesIn } from "./template.ts";

const MOST_PLACES = 50;

const WORDS = {
  off: ["off", "clr", "clear", "关闭", "取消"],
  none: ["none", "无"],
  on: ["on", "开启"],
  expr: ["expr", "模板"],
} as const;

type Args =
  | { readonly action: "show" | "off" }
  | { readonly action: "expr"; readonly template: string }
  /** With no game, the one that is played here. */
  | { readonly action: "preset"; readonly game?: string };

function ownTemplate(typed: string): Args {
  const template = oneLine(typed).replaceAll("｛", "{").replaceAll("｝", "}");
  if (!isNameplateTemplate(template)) throw refusal(text.badTemplate, { most: LONGEST_TEMPLATE });
  return { action: "expr", template };
}

function parse({ text: typed, tentative }: Input): Args | undefined {
  if (typed === "") return { action: "show" };
  const found = findSubcommand(typed, WORDS);
  if (found?.name === "expr") return ownTemplate(found.rest);
  if (found === undefined) {
    if (tentative) return /^(?:coc|dnd)l?$/i.test(typed) ? { action: "preset", game: nameKey(typed) } : undefined;
    return /[{｛]/.test(typed) ? ownTemplate(typed) : { action: "preset", game: nameKey(typed) };
  }
  if (found.rest !== "") throw refusal(text.usage);
  if (found.name === "none") return { action: "expr", template: NAME_ALONE };
  return { action: found.name === "on" ? "preset" : "off" };
}

/** A game's name with an L after it asks for lower case, which takes less room on a phone. */
function presetOf(game: string | undefined, { catalogue, settings }: Context): [GameSystem, string] {
  const named = (name: string): GameSystem | undefined =>
    catalogue.systems.find(({ id, names }) => id === name || names.includes(name));
  const exact = game === undefined ? settings.system : named(game);
  const system = exact ?? (game?.endsWith("l") ? named(game.slice(0, -1)) : undefined);
  if (system?.nameplate === undefined) throw refusal(text.usage);
  return [system, exact ? system.nameplate : system.nameplate.toLowerCase()];
}

function save(context: Context, nameplate: Nameplate | undefined): Change[] {
  const { from, place } = context;
  const tag = channelTag(place);
  return [
    updateSeat(context, playerOf(context), (seat) => ({ ...seat, nameplate }), place),
    accounts.at(from.id).update((account = EMPTY_ACCOUNT) => {
      const tags = [...(account.nameplates ?? []).filter((other) => other !== tag), ...(nameplate ? [tag] : [])];
      return { ...account, nameplates: tags.length > 0 ? tags.slice(-MOST_PLACES) : undefined };
    }),
    // Whoever has just asked is told of a missing right, even if the group was told before.
    noticesGiven.at(context.channel, FAMILY).remove(),
  ];
}

function turnOn(context: Context, system: GameSystem, template: string, isPreset: boolean): Outcome {
  const { voice, records, place, from, catalogue, can } = context;
  const player = playerOf(context, from, system);
  const nameplate = { template, name: player.ownName, seat: system.seat };
  const nickname = nameplateText(nameplate, records.get(seats.at(place, from.id))?.nick, player.record, catalogue);
  if (!can.nickname) return { reply: voice.say(text.byHand, { nickname }) };
  const names = valuesIn(template).filter((name) => figureOf(player.card, name) === undefined);
  const lacking = names.length > 0 && (!isPreset || player.card === undefined);
  return {
    reply: withWarnings(
      { text: voice.say(text.on, { nickname }) },
      lacking ? voice.say(text.lacking, { names }) : undefined,
    ),
    changes: [...keepCard(context, player), ...save(context, nameplate)],
    actions: [renaming(context, from.id, nickname)],
  };
}

function run(args: Args, context: Context): Outcome {
  const { voice, records, place, from, settings } = context;
  if (context.isPrivate) throw refusal(text.groupsOnly);
  if (args.action === "expr") return turnOn(context, settings.system, args.template, false);
  if (args.action === "preset") return turnOn(context, ...presetOf(args.game, context), true);
  const nameplate = records.get(seats.at(place, from.id))?.nameplate;
  if (nameplate === undefined) return { reply: `${voice.say(text.notOn)}\n${voice.say(text.usage)}` };
  if (args.action === "show") return { reply: voice.say(text.status, { template: nameplate.template }) };
  const name = from.name || nameplate.name;
  return {
    reply: voice.say(text.off, { name }),
    changes: save(context, undefined),
    actions: name === nameplate.name ? [renaming(context, from.id, name)] : [],
  };
}

export const nameplateCommand = defineCommand<Args>({
  words: ["sn", "名片"],
  family: FAMILY,
  section: CARDS,
  help: nameplateHelp.sn,
  joins: true,
  slash: [
    slashForm({
      name: "pc",
      label: pcLabels.pc,
      sub: { name: "nameplate", label: labels.command },
      options: { template: { type: "text", label: labels.template }, off: { type: "flag", label: labels.off } },
      toText({ template, off }): string {
        if (off) return ".sn off";
        return template ? spaced(".sn expr", template) : ".sn on";
      },
    }),
  ],
  parse,
  reads: (_args: Args, { channel }: Origin): Reads => ({ slots: [noticesGiven.at(channel, FAMILY)] }),
  run,
});

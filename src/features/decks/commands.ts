import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { slotsOf } from "../../core/context.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import { DICE, TABLE } from "../../core/section.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { hiddenReads, hide } from "../hidden/index.ts";
import { describe, listFiles, listNames, search } from "./browse.ts";
import { type DrawRequest, draw } from "./draw.ts";
import { manage } from "./manage.ts";
import { drawText } from "./messages/draw.ts";
import { deckHelp } from "./messages/help.ts";
import { manageText } from "./messages/manage.ts";
import { shelfSlots } from "./records.ts";
import { type DeckRequest, deckForms, drawForm, hiddenDrawForm } from "./slash.ts";

const BROWSING = {
  list: ["list", "ls", "列表"],
  keys: ["keys"],
  search: ["search", "find", "搜索"],
  desc: ["desc", "info", "详情"],
  reload: ["reload"],
};
const MANAGING = {
  add: ["add", "import", "添加", "导入"],
  new: ["new", "新建"],
  del: ["del", "delete", "remove", "rm", "删除"],
};
const EVERYWHERE = { everywhere: ["global", "全局"] };

function parseDraw({ text }: Input): DeckRequest {
  const sub = findSubcommand(text, BROWSING);
  // A Chinese word that runs on may be the start of a deck's name.
  if (sub && /^[a-z]|^\S\S(?:\s|$)/i.test(text)) return { action: sub.name, text: sub.rest };
  return { action: text === "" ? "list" : "draw", text };
}

function parseDeck(input: Input): DeckRequest {
  const scope = findSubcommand(input.text, EVERYWHERE);
  const sub = findSubcommand(scope?.rest ?? input.text, MANAGING);
  if (sub) return { action: sub.name, text: sub.rest, everywhere: scope !== undefined };
  return parseDraw(scope && findSubcommand(scope.rest, BROWSING) ? { ...input, text: scope.rest } : input);
}

function run(request: DeckRequest, context: Context): Outcome | Promise<Outcome> {
  switch (request.action) {
    case "draw":
      // A pick among 78 cards is no d78 for a log's test of the dice.
      return { reply: draw(context, request), faces: [] };
    case "list":
      return { reply: listFiles(context, request.text) };
    case "keys":
      return { reply: listNames(context, request.text) };
    case "search":
      return { reply: search(context, request.text) };
    case "desc":
      return { reply: describe(context, request.text) };
    case "reload":
      context.unread.ignore(request.text);
      return { reply: context.voice.say(manageText.noReload) };
    default:
      return manage(context, request);
  }
}

/** What a draw costs depends on the deck, which is not known until it is read. */
const SHARED = { family: "draw", ownDice: true, heavy: (): boolean => true } as const;

export const drawCommand = defineCommand<DeckRequest>({
  ...SHARED,
  words: ["draw", "抽牌"],
  section: DICE,
  help: deckHelp.draw,
  slash: [drawForm],
  parse: parseDraw,
  reads: (_request: DeckRequest, { place }: Origin): Reads => ({ slots: shelfSlots(place) }),
  run,
});

export const hiddenDrawCommand = defineCommand<DrawRequest>({
  ...SHARED,
  words: ["drawh", "暗抽"],
  minor: true,
  section: DICE,
  help: deckHelp.hidden,
  secret: true,
  slash: [hiddenDrawForm],
  parse({ text }: Input): DrawRequest {
    if (text === "") throw refusal(drawText.hiddenUsage);
    return { text };
  },
  reads: (_request: DrawRequest, origin: Origin): Reads => ({
    slots: [...shelfSlots(origin.place), ...slotsOf(hiddenReads(origin))],
  }),
  run: (request: DrawRequest, context: Context): Promise<Outcome> =>
    hide({ ...context, faces: [] }, { reply: draw(context, request) }),
});

export const deckCommand = defineCommand<DeckRequest>({
  ...SHARED,
  words: ["deck", "牌堆"],
  section: TABLE,
  help: deckHelp.deck,
  slash: deckForms,
  parse: parseDeck,
  reads: (_request: DeckRequest, { place, channel }: Origin): Reads => ({
    slots: [...shelfSlots(place), keepers.at(channel)],
  }),
  run,
});

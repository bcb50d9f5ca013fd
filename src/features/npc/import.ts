import type { Card } from "../../cards/card.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { botText } from "../../core/messages/bot.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { readAttached, requirePlayable, someOf, warningsAbout } from "../sheet/index.ts";
import { bestiaryReads, keeperOrNone, privately, saveNonPlayers } from "./keeping.ts";
import { npcText } from "./messages.ts";
import { LONGEST_NPC_NAME, listNonPlayers, MOST_NON_PLAYERS } from "./store.ts";

const MOST_WORDS = 30;

export interface Arrivals {
  readonly changes: readonly Change[];
  /** What was saved and what was not, by name alone. */
  readonly lines: readonly string[];
}

/** Saves many at once. A saved non-player has no history, so a namesake is overwritten only if that is asked for. The page never asks. */
export function saveBestiary(context: Context, cards: readonly Card[], replace: "yes" | "no" | "never"): Arrivals {
  const { records, place, voice } = context;
  records.need(bestiaryReads(context));
  for (const game of new Set(cards.map((card) => card.game))) requirePlayable(context, game);
  const held = listNonPlayers(records, place);
  const taken = new Set(replace === "yes" ? [] : held.map(({ name }) => nameKey(name)));
  const fresh = new Map<string, Card>();
  const [kept, twins]: [string[], string[]] = [[], []];
  for (const [index, card] of cards.entries()) {
    const key = nameKey(card.name);
    if (key === "" || fresh.has(key)) twins.push(card.name || `#${index + 1}`);
    else if (taken.has(key)) kept.push(card.name);
    else fresh.set(key, card);
  }
  // This spares reading a slot for each of a bestiary that could never fit.
  if (fresh.size > MOST_NON_PLAYERS)
    throw refusal(npcText.full, { most: MOST_NON_PLAYERS, held: held.length, more: fresh.size });
  const names = [...fresh.values()].map(({ name }) => name);
  return {
    changes: fresh.size === 0 ? [] : saveNonPlayers(context, [...fresh.values()]).changes,
    lines: [
      ...(names.length === 0
        ? []
        : [voice.say(npcText.imported, { count: names.length, names: someOf(names, voice) })]),
      ...(kept.length === 0
        ? []
        : [voice.say(npcText.alreadySaved, { names: someOf(kept, voice), offers: replace === "no" })]),
      ...(twins.length === 0 ? [] : [voice.say(npcText.namesakes, { names: someOf(twins, voice) })]),
    ],
  };
}

/** `text` is the word for overwriting, if any, and then words of which a name must contain one. */
export async function importNonPlayers(context: Context, text: string): Promise<Outcome> {
  const { voice } = context;
  if (!keeperOrNone(context)) throw refusal(npcText.keeperOnly);
  if (context.can.attachments === false) throw refusal(botText.noAttachments, { part: "import" });
  if (context.files.length === 0) throw refusal(npcText.importUsage);
  const replacing = findSubcommand(text, { replace: ["replace", "overwrite", "覆盖"] });
  const words = (replacing?.rest ?? text)
    .split(/[,，、;；]/, MOST_WORDS)
    .flatMap((word) => clip(oneLine(word), LONGEST_NPC_NAME) || []);
  const keys = words.map(nameKey);
  const { characters: all, failures } = await readAttached(context);
  const characters = all.filter(
    ({ card }) => keys.length === 0 || keys.some((key) => nameKey(card.name).includes(key)),
  );
  if (characters.length === 0) throw refusal(npcText.noneInFile, { words });
  const { changes, lines } = saveBestiary(
    context,
    characters.map(({ card }) => card),
    replacing ? "yes" : "no",
  );
  const warnings = warningsAbout(context, { characters, failures });
  const saved = lines.join("\n");
  if (warnings.length === 0) return { reply: saved, changes, faces: [] };
  // A warning may quote a monster's numbers.
  const reply = privately(
    context,
    withWarnings({ text: saved }, ...warnings),
    `${saved}\n${voice.say(npcText.partlyRead)}`,
  );
  return { reply, changes, faces: [] };
}

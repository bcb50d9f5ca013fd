import { sha256 } from "@noble/hashes/sha2.js";
import { defineCommand, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { HOUR_MS } from "../../core/durations.ts";
import { playerOf } from "../../core/player.ts";
import { DICE } from "../../core/section.ts";
import { slashForm } from "../../core/slash.ts";
import { chanceHelp, chanceText, chanceLabels as labels } from "./messages.ts";

/** The custom is QQ's, so the day turns at midnight in China. */
const CHINA_OFFSET_MS = 8 * HOUR_MS;

/** Luck runs from 1 to 100. It follows from the person and the day alone, so nothing is stored. */
function luckOf(person: string, now: number): number {
  const day = Math.floor((now + CHINA_OFFSET_MS) / (24 * HOUR_MS));
  const digest = sha256(new TextEncoder().encode(`luck ${day} ${person}`));
  return (new DataView(digest.buffer).getUint32(0) % 100) + 1;
}

export const dailyLuck = defineCommand({
  words: ["jrrp", "今日人品"],
  family: "jrrp",
  section: DICE,
  help: chanceHelp.luck,
  slash: [
    slashForm({
      name: "random",
      label: labels.command,
      sub: { name: "luck", label: labels.luck },
      toText: (): string => ".jrrp",
    }),
  ],
  parse: (): true => true,
  worksOffline: (): boolean => true,
  run: (_args: true, context: Context): Outcome => ({
    reply: context.voice.say(chanceText.luck, {
      who: playerOf(context).name,
      luck: luckOf(context.from.id, context.now),
    }),
  }),
});

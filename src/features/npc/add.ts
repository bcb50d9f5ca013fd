import type { Card } from "../../cards/card.ts";
import { LONGEST_STRING } from "../../cards/string/entry.ts";
import { findTerm } from "../../cards/vocabulary.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { fold } from "../../text/fold.ts";
import { cardFromText } from "../sheet/index.ts";
import { keeperOrNone, privately, saveNonPlayers } from "./keeping.ts";
import { npcText } from "./messages.ts";
import { LONGEST_NPC_NAME } from "./store.ts";

const LONGEST_TERM = 12;
const MOST_NAME_WORDS = 6;

/** Whether the values start here: a saved roll, a note, or a name of the game's with its number. */
function startsValues(folded: string, at: number, context: Context): boolean {
  const ahead = folded.slice(at, at + 2 * LONGEST_TERM);
  if (ahead.startsWith("&")) return true;
  const label = /^\p{L}{1,12}(?: \p{L}{1,12})?(?=\*? ?[:=]? ?[-+]?\d)/u.exec(ahead)?.[0];
  return label !== undefined && findTerm(context.settings.system.card, label) !== undefined;
}

/** Where the name ends that stands before the values on the first line. Undefined if the line has no values. */
function nameEnd(text: string, context: Context): number | undefined {
  const line = fold(text.slice(0, 2 * LONGEST_NPC_NAME + 2 * LONGEST_TERM)).split("\n")[0] ?? "";
  const spaces = [...line.matchAll(/\s(?=\S)/g)].slice(0, MOST_NAME_WORDS).map(({ index }) => index + 1);
  // A value that the game does not know, such as `法力10`, also ends the name.
  const atWord = [0, ...spaces].find(
    (at) => startsValues(line, at, context) || (at > 0 && /^\p{L}{1,12}[*:=]{0,2}\d/u.test(line.slice(at))),
  );
  if (atWord === 0) return 0;
  // Chinese is typed with no spaces, as in `邪教徒力量60`, and the longest term that reaches the number wins.
  const joined = [...line.slice(0, atWord)].findIndex(
    (_, at) => at > 0 && /\P{ASCII}/u.test(line.charAt(at - 1)) && startsValues(line, at, context),
  );
  return joined > 0 ? joined : atWord;
}

function readNonPlayer(text: string, given: string | undefined, context: Context): ReturnType<typeof cardFromText> {
  const { settings, dice, voice } = context;
  const end = given === undefined && text.length <= LONGEST_STRING ? nameEnd(text, context) : undefined;
  const name = given ?? text.slice(0, end ?? 0).replace(/(?<![-—:：,，\s])[-—:：,，\s]+$/, "");
  const values = text.slice(end ?? 0).trim();
  if (values === "" || !/[\d０-９]/.test(values)) throw refusal(npcText.usage);
  const rolling = { dice, defaultSides: settings.die };
  const { card, report } = cardFromText(values, settings.system.card, rolling, voice, name);
  return { card: { ...card, name: name || card.name } satisfies Card, report };
}

/** `given` is a name that came in an option of its own. */
export function addNonPlayer(context: Context, text: string, given: string | undefined): Outcome {
  const { voice } = context;
  if (!keeperOrNone(context)) throw refusal(npcText.keeperOnly);
  const { card, report } = readNonPlayer(text, given, context);
  const { changes, added, replaced } = saveNonPlayers(context, [card]);
  const [name = ""] = [...added, ...replaced];
  const saved = voice.say(npcText.saved, { name, replaced: replaced.length > 0 });
  // A long report opens by pointing to `.st show`, which would show the keeper's own card.
  const values = report.isAbridged ? [voice.say(npcText.seeAll, { name }), ...report.lines.slice(1)] : report.lines;
  const lines = context.isPrivate ? [saved, ...values] : values;
  const stored = withWarnings({ text: lines.join("\n") }, ...report.warnings);
  const aloud = report.warnings.length === 0 ? saved : `${saved}\n${voice.say(npcText.partlyRead)}`;
  return { reply: privately(context, stored, aloud), changes, faces: [] };
}

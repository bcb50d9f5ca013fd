import type { Call, Command, Input, Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { botText } from "../../../core/messages/bot.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { withWarnings } from "../../../core/reply.ts";
import type { FilledForm } from "../../../core/slash.ts";
import { nameKey } from "../../../text/fold.ts";
import { rosterReads } from "../collection.ts";
import { pcText } from "../messages/pc.ts";
import { showRoll, showVitals } from "../show-card.ts";
import { someOf } from "../some-of.ts";
import { readerFor } from "./contents.ts";
import { importText as text } from "./messages.ts";
import { type Contents, readCharacters } from "./read.ts";
import { keepAsNew, keepAsUpdate } from "./store.ts";

const MOST_WARNINGS = 6;
const WORD = /^(?:import|导入)$/;

/** The characters in the files that came with a message. */
export async function readAttached(context: Context): Promise<Contents> {
  const given = await Promise.all(context.files.map(async (file) => ({ name: file.name, content: await file.read() })));
  return readCharacters(readerFor(context), given);
}

/** The warnings about several characters, each after the names of those that it concerns. */
export function warningsAbout({ voice }: Context, { characters, failures }: Contents): string[] {
  const concerned = new Map<string, string[]>();
  for (const { card, warnings } of characters)
    for (const warning of warnings) concerned.set(warning, [...(concerned.get(warning) ?? []), card.name]);
  const all = [...concerned];
  const others = [...new Set(all.slice(MOST_WARNINGS).flatMap(([, names]) => names))];
  return [
    ...failures,
    ...all
      .slice(0, MOST_WARNINGS)
      .map(([warning, names]) => voice.say(text.about, { names: someOf(names, voice, 3), warning })),
    ...(others.length === 0 ? [] : [voice.say(text.doubts, { parts: someOf(others, voice) })]),
  ];
}

function importSeveral(context: Context, contents: Contents): Outcome {
  const { voice } = context;
  const { cards, changes } = keepAsNew(
    context,
    contents.characters.map(({ card }) => card),
    false,
  );
  const names = someOf(
    cards.map(({ name }) => name),
    voice,
  );
  const lines = [
    voice.say(pcText.imported, { count: cards.length, names }),
    ...new Set(contents.characters.flatMap((each) => each.lines)),
  ];
  return {
    reply: withWarnings({ text: lines.slice(0, MOST_WARNINGS).join("\n") }, ...warningsAbout(context, contents)),
    changes,
  };
}

/** A file for the character in use brings that card up to date. Any other makes new cards. */
async function importAttached(context: Context): Promise<Outcome> {
  if (context.can.attachments === false) throw refusal(botText.noAttachments, { part: "import" });
  if (context.files.length === 0) throw refusal(text.usage);
  const contents = await readAttached(context);
  const [first, second] = contents.characters;
  if (first === undefined || second !== undefined) return importSeveral(context, contents);
  const { voice } = context;
  const { record, ownName: who } = playerOf(context);
  const isSame =
    first.card.named && record?.card.game === first.card.game && nameKey(record.card.name) === nameKey(first.card.name);
  const kept = isSame
    ? keepAsUpdate(context, { id: record.id, isWhole: first.source !== undefined }, first.card, true)
    : keepAsNew(context, [first.card], true);
  const [card = first.card] = kept.cards;
  const lines = [
    voice.say(isSame ? text.updated : text.made, { who, name: card.name }),
    showVitals(card, voice),
    someOf(
      [...first.card.rolls.keys()].flatMap((name) => showRoll(card, name, voice) ?? []),
      voice,
    ),
    ...first.lines,
    record === undefined || isSame ? "" : voice.say(pcText.keptOld, { name: record.card.name }),
  ];
  const reply = withWarnings(
    { text: lines.filter((line) => line !== "").join("\n") },
    ...first.warnings,
    ...contents.failures,
  );
  return { reply, changes: kept.changes };
}

/** Adds `.st import`, which waits for its files where the rest of `.st` may run for a whole party at once. */
export function withFileImport(st: Command): Command {
  const call: Call = {
    adminOnly: false,
    keeperMay: false,
    worksOffline: false,
    wakes: false,
    heavy: true,
    reads: rosterReads,
    run: importAttached,
  };
  return {
    ...st,
    prepare: (input: Input, filled?: FilledForm): Call | undefined =>
      WORD.test(input.folded) ? call : st.prepare(input, filled),
  };
}

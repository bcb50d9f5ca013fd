import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { isZip } from "../../core/files.ts";
import { botText } from "../../core/messages/bot.ts";
import { refusal } from "../../core/refusal.ts";
import { type Reply, withWarnings } from "../../core/reply.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { decodeFile } from "../decks/index.ts";
import { checkedName, savePersona, withVariants } from "./edit.ts";
import { exportPersona, readPersona } from "./import/read.ts";
import { importSummary, skippedLines } from "./import/report.ts";
import { LARGEST_IMPORT } from "./limits.ts";
import { findSentence } from "./list.ts";
import { importText, personaText } from "./messages.ts";
import { previews } from "./preview.ts";
import { NO_PERSONA, type Persona, type Variant } from "./records.ts";
import { layered } from "./speaker.ts";
import { checkedText, isFollowed } from "./template.ts";

/** The persona that a command works on: a place's, or the operator's. */
export interface Editing {
  readonly place: string;
  readonly persona: Persona;
  /** The command's words up to its action, for the commands that a reply suggests. */
  readonly command: string;
}

const LONGEST_REPORT = 500;

export function rename({ voice, unread }: Context, { place, persona }: Editing, typed: string): Outcome {
  const name = checkedName(unread.name(typed));
  return { reply: voice.say(personaText.named, { name }), changes: [savePersona(place, { ...persona, name })] };
}

export function setText(context: Context, editing: Editing, id: string, typed: string, adds: boolean): Outcome {
  const { voice } = context;
  const { place, persona } = editing;
  if (id === "" || typed === "") throw refusal(personaText.setUsage);
  const sentence = findSentence(context, id);
  const text = checkedText(typed, sentence);
  const earlier = adds ? (persona.texts.get(sentence.id) ?? []) : [];
  const variants: readonly Variant[] = earlier.some(([each]) => each === text) ? earlier : [...earlier, [text, 1]];
  const change = savePersona(place, withVariants(persona, sentence.id, variants));
  const { show, missingDecks } = previews(context, persona.name ?? voice.botName, [text]);
  const lines = [
    voice.say(personaText.set, { id: sentence.id, variants: variants.length }),
    show(sentence, text),
    ...(isFollowed(text, sentence) ? [voice.say(personaText.followed, { kept: sentence.kept })] : []),
  ];
  const missing = missingDecks.length > 0 ? voice.say(personaText.noDeck, { names: missingDecks }) : undefined;
  return { reply: withWarnings({ text: lines.join("\n") }, missing), changes: [change] };
}

function exported(persona: Persona): Reply["file"] {
  return { name: "persona.json", mediaType: "application/json", content: exportPersona(persona) };
}

export function reset(context: Context, { place, persona }: Editing, typed: string): Outcome {
  const { voice } = context;
  if (typed === "") {
    const text = voice.say(personaText.resetAll, { count: persona.texts.size });
    // One word wipes an evening's writing, so what it wiped is handed back.
    const isHandedBack = context.can.files && persona.texts.size > 0;
    const reply = isHandedBack ? { text: `${text}\n${voice.say(personaText.wiped)}`, file: exported(persona) } : text;
    return { reply, changes: [savePersona(place, NO_PERSONA)] };
  }
  if (["name", "名字"].includes(fold(typed)))
    return { reply: voice.say(personaText.resetName), changes: [savePersona(place, { texts: persona.texts })] };
  const { id } = findSentence(context, typed);
  return { reply: voice.say(personaText.reset, { id }), changes: [savePersona(place, withVariants(persona, id, []))] };
}

export function exportTexts({ voice, can }: Context, { persona, command }: Editing): Outcome {
  if (persona.name === undefined && persona.texts.size === 0) throw refusal(personaText.nothingToExport);
  if (can.files)
    return { reply: { text: voice.say(personaText.exported, { count: persona.texts.size }), file: exported(persona) } };
  const text = `${command} import ${JSON.stringify(JSON.parse(exportPersona(persona)))}`;
  return { reply: { text, verbatim: true } };
}

async function textToImport({ can, files, unread }: Context, pasted: string): Promise<string> {
  const [file, another] = files;
  if (pasted === "" && can.attachments === false) throw refusal(botText.noAttachments, { part: "table" });
  if (another || (file === undefined && pasted === "")) throw refusal(importText.usage);
  if (file === undefined) return pasted.replace(/^```[a-z]*\n?/i, "").replace(/```$/, "");
  unread.ignore(pasted);
  const content = await file.read(LARGEST_IMPORT);
  if (isZip(content)) throw refusal(importText.archive);
  return decodeFile(content);
}

export async function importTexts(context: Context, { place, persona }: Editing, pasted: string): Promise<Outcome> {
  const { voice, can, catalogue } = context;
  const read = await readPersona(await textToImport(context, pasted), catalogue);
  const changes = [savePersona(place, layered(read.persona, persona))];
  const summary = importSummary(read, voice);
  if (read.skipped.length === 0) return { reply: summary, changes };
  const head = `${summary}\n${voice.say(importText.skipped, { count: read.skipped.length })}`;
  const list = skippedLines(read.skipped, voice).join("\n");
  if (list.length <= LONGEST_REPORT || !can.files) return { reply: `${head}\n${list}`, changes };
  const text = `${head}\n${clip(list, LONGEST_REPORT)}\n${voice.say(importText.seeFile)}`;
  return { reply: { text, file: { name: "skipped.txt", mediaType: "text/plain", content: list } }, changes };
}

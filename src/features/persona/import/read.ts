import type { Catalogue } from "../../../core/catalogue.ts";
import { type Phrase, phrase } from "../../../core/messages/voice.ts";
import { Refusal, refusal } from "../../../core/refusal.ts";
import { oneLine } from "../../../core/unread/unread.ts";
import { byteLength } from "../../../text/bytes.ts";
import { clip } from "../../../text/clip.ts";
import { type Fields, fieldsOf, readFields } from "../../decks/index.ts";
import { checkedName } from "../edit.ts";
import { LARGEST_IMPORT, MOST_VARIANTS, MOST_WEIGHT } from "../limits.ts";
import { faultText, importText } from "../messages.ts";
import type { Persona, Variant } from "../records.ts";
import { type Sentence, sentencesIn } from "../sentences.ts";
import { checkedText } from "../template.ts";
import { KEYS, NAME_KEYS } from "./keys.ts";
import { translate } from "./translate.ts";

const MOST_KEYS = 2000;
const EXPORT_MARK = "edgedice-persona";

/** A key that was skipped, or used only in part. */
export interface Skipped {
  readonly key: string;
  readonly why: Phrase;
}

export interface ReadPersona {
  readonly persona: Persona;
  readonly skipped: readonly Skipped[];
}

interface Source {
  /** Its keys are our ids, and its texts are in our syntax. */
  readonly isOurs: boolean;
  readonly texts: ReadonlyMap<string, readonly Variant[]>;
}

export function exportPersona({ name, texts }: Persona): string {
  const lines = [...texts].map(([id, variants]) => `    ${JSON.stringify(id)}: ${JSON.stringify(variants)}`);
  const named = name === undefined ? "" : `  "name": ${JSON.stringify(name)},\n`;
  return `{\n  "format": "${EXPORT_MARK}",\n${named}  "texts": {\n${lines.join(",\n")}\n  }\n}\n`;
}

/** A text, a list of texts, or a list of texts with weights. A weight of 0 turns a text off. */
function variantsOf(value: unknown): Variant[] {
  return (Array.isArray(value) ? value : [value]).flatMap((item): Variant[] => {
    const [text, given = 1] = Array.isArray(item) ? item : [item];
    const weight = Math.min(Math.ceil(Number(given)), MOST_WEIGHT);
    return typeof text === "string" && !(weight <= 0) ? [[text, weight || 1]] : [];
  });
}

function sourceOf(fields: Fields): Source {
  const isOurs = fields.get("format") === EXPORT_MARK;
  const entries: [string, unknown][] = isOurs && fields.has("name") ? [["name", fields.get("name")]] : [];
  for (const [category, value] of fieldsOf(fields.get(isOurs ? "texts" : "items")) ?? fields) {
    const inner = isOurs ? undefined : fieldsOf(value);
    if (entries.length + (inner?.size ?? 0) > MOST_KEYS) throw refusal(importText.tooManyKeys, { most: MOST_KEYS });
    if (inner === undefined) entries.push([String(category), value]);
    for (const [key, texts] of inner ?? []) entries.push([`${category === "牌堆" ? "其它" : category}:${key}`, texts]);
  }
  const isKnown = isOurs || entries.some(([key]) => /^(?:str[A-Z]|(?:COC|DND|核心|娱乐|其它|日志):)/.test(key));
  if (!isKnown) throw refusal(importText.unknownFile);
  return { isOurs, texts: new Map(entries.map(([key, value]) => [key, variantsOf(value)])) };
}

/** What a step gives, or why it was refused. */
function attempt<Value>(step: () => Value): Value | Refusal {
  try {
    return step();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The variants that can be used, and the first reason why anything was lost. */
function convert(given: readonly Variant[], sentence: Sentence, source: Source): { kept: Variant[]; loss?: Phrase } {
  const kept: Variant[] = [];
  let loss = given.length > MOST_VARIANTS ? phrase(faultText.tooManyVariants, { most: MOST_VARIANTS }) : undefined;
  for (const [original, weight] of given.slice(0, MOST_VARIANTS)) {
    const text = attempt(() => {
      if (source.isOurs) return checkedText(original, sentence);
      const translated = translate(original, sentence, (key) => source.texts.get(key)?.[0]?.[0]);
      if (translated.shortened) loss ??= phrase(importText.shortened);
      return checkedText(translated.text, sentence);
    });
    if (text instanceof Refusal) loss = text.explain;
    else kept.push([text, weight]);
  }
  return { kept, loss: given.length === 0 ? phrase(faultText.empty) : loss };
}

async function parsed(text: string): Promise<Fields> {
  if (byteLength(text) > LARGEST_IMPORT) throw refusal(importText.tooLarge, { kilobytes: LARGEST_IMPORT / 1024 });
  const bare = text.replace(/^\ufeff/, "");
  return readFields(/^[{/]/.test(bare.trimStart()) ? "JSON" : "YAML", bare, importText.unknownFile);
}

/**
 * Reads our export, SealDice's export or `text-template.yaml`, or OlivaDice's `customReply.json`.
 * Throws a refusal for a file that is none of these. It is heavy work.
 */
export async function readPersona(text: string, catalogue: Pick<Catalogue, "messages">): Promise<ReadPersona> {
  const source = sourceOf(await parsed(text));
  const sentences = sentencesIn(catalogue);
  const texts = new Map<string, readonly Variant[]>();
  const skipped: Skipped[] = [];
  let name: string | undefined;
  for (const [key, given] of source.texts) {
    const skip = (why: Phrase): unknown => skipped.push({ key: clip(oneLine(key), 60), why });
    if (source.isOurs ? key === "name" : NAME_KEYS.has(key)) {
      const checked = attempt(() => checkedName(given[0]?.[0] ?? ""));
      if (checked instanceof Refusal) skip(checked.explain);
      else name = checked;
      continue;
    }
    const targets = (source.isOurs ? [key] : (KEYS.get(key) ?? [])).flatMap((id) => sentences.get(id) ?? []);
    if (targets.length === 0) skip(phrase(importText.noCounterpart));
    const results = targets.map((sentence) => ({ id: sentence.id, ...convert(given, sentence, source) }));
    for (const { id, kept } of results) if (kept.length > 0) texts.set(id, kept);
    const why = results.find(({ loss }) => loss)?.loss;
    if (why) skip(results.some(({ kept }) => kept.length > 0) ? phrase(importText.inPart, { why }) : why);
  }
  return { persona: { name, texts }, skipped };
}

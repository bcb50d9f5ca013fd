// The persona of a place, as the page shows and edits it.
import type { Context } from "../../core/context.ts";
import type { TemplateValues } from "../../core/messages/template.ts";
import type { Change } from "../../core/records/record.ts";
import { checkedName, mayEditPersona, requireEditor, savePersona, withVariants } from "./edit.ts";
import { exportPersona, readPersona } from "./import/read.ts";
import { importSummary, skippedLines } from "./import/report.ts";
import { findSentence } from "./list.ts";
import { personaText } from "./messages.ts";
import { previews } from "./preview.ts";
import { NO_PERSONA, type Persona, personaSlots, personas, type Variant } from "./records.ts";
import { type Sentence, sentencesIn } from "./sentences.ts";
import { layered } from "./speaker.ts";
import { checkedText } from "./template.ts";

export interface SentenceView extends Sentence {
  /** The bot's own words, with their placeholders. */
  readonly own: string;
  /** Made-up values for a preview. */
  readonly sample: TemplateValues;
  readonly variants: readonly Variant[];
  /** The operator's, which hold while the place has none. */
  readonly inherited: readonly Variant[];
}

export interface PersonaView {
  readonly name: string;
  /** The name that holds while the place has none. */
  readonly inheritedName: string;
  readonly mayEdit: boolean;
  readonly sentences: readonly SentenceView[];
  /** The file that `.persona export` gives. */
  readonly exported: string;
}

export function personaView(context: Context): PersonaView {
  const { records, place, voice, catalogue } = context;
  const [own = NO_PERSONA, operators = NO_PERSONA] = personaSlots(place).map((slot) => records.get(slot));
  const shown = previews(context, layered(own, operators).name);
  return {
    name: own.name ?? "",
    inheritedName: operators.name ?? voice.say(personaText.nameless),
    mayEdit: mayEditPersona(context),
    sentences: [...sentencesIn(catalogue).values()].map((sentence) => ({
      ...sentence,
      own: shown.own(sentence),
      sample: shown.sample(sentence),
      variants: own.texts.get(sentence.id) ?? [],
      inherited: operators.texts.get(sentence.id) ?? [],
    })),
    exported: exportPersona(own),
  };
}

function edit(context: Context, change: (persona: Persona) => Persona): Change {
  requireEditor(context);
  return savePersona(context.place, change(context.records.get(personas.at(context.place)) ?? NO_PERSONA));
}

/** An empty name is the default one. */
export function putName(context: Context, typed: string): Change {
  return edit(context, ({ texts }) => ({ name: typed.trim() === "" ? undefined : checkedName(typed), texts }));
}

export function putVariants(context: Context, id: string, typed: readonly Variant[]): Change {
  const sentence = findSentence(context, id);
  const variants = typed.map(([text, weight]): Variant => [checkedText(text, sentence), weight]);
  return edit(context, (persona) => withVariants(persona, sentence.id, variants));
}

export function resetPersona(context: Context): Change {
  return edit(context, () => NO_PERSONA);
}

export async function importFile(
  context: Context,
  text: string,
): Promise<{ readonly text: string; readonly warnings: string[]; readonly change: Change }> {
  requireEditor(context);
  const read = await readPersona(text, context.catalogue);
  return {
    text: importSummary(read, context.voice),
    warnings: skippedLines(read.skipped, context.voice),
    change: edit(context, (persona) => layered(read.persona, persona)),
  };
}

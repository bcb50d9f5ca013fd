import type { APIEmbed } from "discord-api-types/v10";
import { sumBy } from "es-toolkit/math";
import type { Tone, View } from "../../core/view.ts";
import { escapeMarkdown, markdownOf } from "./markdown.ts";

const COLOURS: Readonly<Record<Tone, number>> = {
  critical: 0xe0a800,
  success: 0x2e9e5b,
  mixed: 0x3b82c4,
  failure: 0xd9534f,
  fumble: 0x7a1f2b,
  neutral: 0x8a8f98,
};

const LONGEST = { title: 256, description: 4096, fieldName: 256, fieldValue: 1024, whole: 6000 } as const;
const MOST_FIELDS = 25;
/** A field must have a name, and this one takes up no room. */
const NO_NAME = "\u200b";

function fits({ title = "", description = "", fields = [] }: APIEmbed): boolean {
  const whole = title.length + description.length + sumBy(fields, ({ name, value }) => name.length + value.length);
  return (
    title.length <= LONGEST.title &&
    description.length <= LONGEST.description &&
    fields.length <= MOST_FIELDS &&
    fields.every(({ name, value }) => name.length <= LONGEST.fieldName && value.length <= LONGEST.fieldValue) &&
    whole > 0 &&
    whole <= LONGEST.whole
  );
}

function filled(text: string): string | undefined {
  return text.trim() === "" ? undefined : text;
}

/** All of the view but its lead. Undefined if it would not fit whole. */
export function embedOf({ tone = "neutral", title = "", body, fields = [], notes = "" }: View): APIEmbed | undefined {
  // Fields stand below the description, and notes must come last.
  const rows = fields.length === 0 || notes === "" ? fields : [...fields, { name: "", value: notes }];
  const description = [markdownOf(body), fields.length === 0 ? escapeMarkdown(notes) : ""].filter(Boolean).join("\n");
  const shown = rows.map(({ name, value }) => ({
    name: filled(escapeMarkdown(name)) ?? NO_NAME,
    value: filled(escapeMarkdown(value)) ?? NO_NAME,
  }));
  const embed = {
    color: COLOURS[tone],
    title: filled(escapeMarkdown(title)),
    description: filled(description),
    fields: shown.length === 0 ? undefined : shown,
  };
  return fits(embed) ? embed : undefined;
}

import { markUp, type Span } from "../text/spans.ts";
import type { CheckLevel } from "./command.ts";
import type { Reply } from "./reply.ts";

export type Tone = "critical" | "success" | "mixed" | "failure" | "fumble" | "neutral";

export interface Field {
  readonly name: string;
  readonly value: string;
}

/** A reply laid out for a platform that can do more than text. Every string in it is plain text. */
export interface View {
  /** The stretch of the reply's `text` that it stands for. Whatever else the text holds is shown as well. */
  readonly source: string;
  /** With a tone it is a card in that colour. Without one it is an ordinary message with marks. */
  readonly tone?: Tone;
  /** What is said above the title. */
  readonly lead?: string;
  readonly title?: string;
  /** It may hold line breaks, but only in spans that have no mark. */
  readonly body: readonly Span[];
  readonly fields?: readonly Field[];
  /** What is said last, such as warnings. */
  readonly notes?: string;
}

export interface Layout {
  readonly tone?: Tone;
  /** How the text starts. It is left in the body if the text starts otherwise. */
  readonly title?: string;
  /** Stretches of the text with their marks, in the text's order. One that the text lacks is passed over. */
  readonly marks?: readonly (readonly Span[])[];
}

/** No platform draws more than this in one message, so a longer text is spared the work. */
export const LONGEST_VIEW = 4000;

const AFTER_TITLE = /^(?:\n|: |：|$)/;

/** The reply with a view that is cut from its own text, and so can neither lose a word of it nor add one. */
export function withView<Given extends Reply>(reply: Given, { tone, title, marks = [] }: Layout): Given {
  const { text } = reply;
  if (text.length > LONGEST_VIEW) return reply;
  const joint = title && text.startsWith(title) ? AFTER_TITLE.exec(text.slice(title.length))?.[0] : undefined;
  const view: View =
    title === undefined || joint === undefined
      ? { source: text, tone, body: markUp(text, marks) }
      : { source: text, tone, title, body: markUp(text.slice(title.length + joint.length), marks) };
  return { ...reply, view };
}

/** As `withView`, for a card whose title is the text's first line. */
export function asCard<Given extends Reply>(reply: Given, tone: Tone, marks?: Layout["marks"]): Given {
  const end = reply.text.indexOf("\n");
  return withView(reply, { tone, marks, title: end < 0 ? undefined : reply.text.slice(0, end) });
}

function joined(...parts: readonly (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join("\n") || undefined;
}

/** The view with all that was added to the text since it was made. Undefined if the text has been rewritten. */
export function wholeView({ text, view }: Reply): View | undefined {
  if (view === undefined || view.source === text) return view;
  const at = text.indexOf(view.source);
  if (at < 0) return undefined;
  const lead = joined(text.slice(0, at).trim(), view.lead);
  const notes = joined(view.notes, text.slice(at + view.source.length).trim());
  return { ...view, source: text, lead, notes };
}

const TONES: Readonly<Record<CheckLevel, Tone>> = {
  critical: "critical",
  special: "critical",
  extreme: "success",
  hard: "success",
  success: "success",
  failure: "failure",
  fumble: "fumble",
};

/** The tone of one check, or of several together. */
export function toneOf(levels: readonly CheckLevel[]): Tone {
  const tones = new Set(levels.map((level) => TONES[level]));
  const [only = "neutral"] = tones;
  if (tones.size <= 1) return only;
  const passed = tones.has("critical") || tones.has("success");
  const failed = tones.has("failure") || tones.has("fumble");
  if (passed && failed) return "mixed";
  return passed ? "success" : "failure";
}

/** The whole view as running text, for a platform that has marks but no cards. */
export function spansOf({ lead, title, body, fields = [], notes }: View): readonly Span[] {
  if ((lead ?? title ?? fields[0] ?? notes) === undefined) return body;
  const lines: (readonly Span[])[] = [
    lead === undefined ? [] : [{ text: lead }],
    title === undefined ? [] : [{ text: title, mark: title.includes("\n") ? undefined : "strong" }],
    body,
    ...fields.map(({ value }) => [{ text: value }]),
    notes === undefined ? [] : [{ text: notes }],
  ];
  return lines.filter(({ length }) => length > 0).flatMap((line, at) => (at === 0 ? line : [{ text: "\n" }, ...line]));
}

/** The reply with all that it shows changed alike, in its text and in its view. */
export function mapShown(reply: Reply, change: (text: string) => string): Reply {
  const text = change(reply.text);
  const briefer = reply.briefer?.map((form) => change(form));
  const view = wholeView(reply);
  if (view === undefined || text === reply.text) return { ...reply, text, briefer };
  const { lead, title, body, fields, notes } = view;
  return {
    ...reply,
    text,
    briefer,
    view: {
      ...view,
      source: text,
      lead: lead && change(lead),
      title: title && change(title),
      body: body.map((span) => ({ ...span, text: change(span.text) })),
      fields: fields?.map((field) => ({ ...field, value: change(field.value) })),
      notes: notes && change(notes),
    },
  };
}

import { CATALOGUE } from "../../catalogue.ts";
import type { Phrase, Voice } from "../../core/messages/voice.ts";
import type { AnySlashForm, SlashOption, SlashValues } from "../../core/slash.ts";
import { FORMS, labelIn, pathOf } from "./forms.ts";

/** A slash command that stands for the start of a typed one. */
export interface Spelling {
  /** The typed command's first words, with no dot, such as `log get`. */
  readonly head: string;
  /** The top-level command, which Discord may not list. */
  readonly name: string;
  /** What may follow `head`, and then means the same after `shown`. */
  readonly takes: "nothing" | "number" | "text";
  /** If it takes anything, it ends with the space or colon before that. */
  readonly shown: Phrase;
}

const TEXT_PROBE = "\u0000";
const NUMBER_PROBE = 7;
const PLAIN_HEAD = /^\.[^\s.]+(?: [a-z\d]+){0,2}$/i;

/** What the form spells is found by asking it, so that no list of equivalents need be kept. */
function ask(form: AnySlashForm, values: SlashValues, takes: Spelling["takes"], shown: Phrase): Spelling[] {
  const text = form.toText(values);
  const ending = { nothing: "", number: ` ${NUMBER_PROBE}`, text: ` ${TEXT_PROBE}` }[takes];
  const head = text.slice(0, text.length - ending.length);
  // With `toArgs` the option is a free name, where the typed command may have read a keyword.
  const isFreeName = takes === "text" && form.toArgs !== undefined && !head.includes(" ");
  if (!text.endsWith(ending) || !PLAIN_HEAD.test(head) || isFreeName) return [];
  return [{ head: head.slice(1).toLowerCase(), name: form.name, takes, shown }];
}

function withOption(form: AnySlashForm, name: string, option: SlashOption, isAlone: boolean): Spelling[] {
  const start = `/${pathOf(form)} `;
  const named = (voice: Voice): string => `${start}${labelIn(voice, name, option.label).name}:`;
  // Discord puts what is typed after the command into an option that is required or has no rival.
  const opened = isAlone || option.required ? (): string => start : named;
  if (option.type === "text") return ask(form, { [name]: TEXT_PROBE }, "text", opened);
  if (option.type === "integer") return ask(form, { [name]: NUMBER_PROBE }, "number", opened);
  if (option.type === "flag") return ask(form, { [name]: true }, "nothing", (voice) => `${named(voice)}True`);
  if (option.type !== "choice") return [];
  return Object.entries(option.choices).flatMap(([value, label]) =>
    ask(form, { [name]: value }, "nothing", (voice) => named(voice) + voice.say(label)),
  );
}

/** A command that is only named stands for a form that needs options too, since Discord then asks for them. */
function byItsWord(form: AnySlashForm): Spelling[] {
  const required = Object.entries(form.options ?? {}).filter(([, option]) => option.required);
  if (required.length === 0 || required.some(([, { type }]) => type !== "text")) return [];
  const text = form.toText(Object.fromEntries(required.map(([name]) => [name, TEXT_PROBE])));
  const head = text.slice(0, text.indexOf(TEXT_PROBE)).trimEnd();
  if (!PLAIN_HEAD.test(head)) return [];
  return [{ head: head.slice(1).toLowerCase(), name: form.name, takes: "nothing", shown: () => `/${pathOf(form)}` }];
}

/** The form with no option, and with each option that can be given by itself. */
function spellingsOf(form: AnySlashForm): Spelling[] {
  if (form.modal) return [];
  const options = Object.entries(form.options ?? {});
  const required = options.filter(([, option]) => option.required);
  if (required.length > 1) return [];
  const usable = required.length === 1 ? required : options;
  return [
    ...(required.length === 0 ? ask(form, {}, "nothing", () => `/${pathOf(form)}`) : []),
    // Several options may spell the same words, and only the first is known to be the one that those words mean.
    ...usable.flatMap(([name, option], at) =>
      at > 0 && (option.type === "text" || option.type === "integer")
        ? []
        : withOption(form, name, option, options.length === 1),
    ),
  ];
}

/** The longest heads come first, and for one head the command of the same name. */
export function slashSpellings(): Spelling[] {
  const words = new Set(CATALOGUE.commands.flatMap(({ words }) => words));
  const byName = FORMS.filter(({ name }) => words.has(name)).flatMap((form) =>
    [pathOf(form), form.name].map(
      (head): Spelling => ({ head, name: form.name, takes: "nothing", shown: () => `/${head}` }),
    ),
  );
  const isNamesake = ({ head, name }: Spelling): number => Number(head.split(" ")[0] === name);
  return [...byName, ...FORMS.flatMap(spellingsOf), ...FORMS.flatMap(byItsWord)].sort(
    (a, b) => b.head.length - a.head.length || isNamesake(b) - isNamesake(a),
  );
}

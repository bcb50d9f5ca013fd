import { CATALOGUE } from "../../catalogue.ts";
import type { Label } from "../../core/messages/label.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { type AnySlashForm, slashForm } from "../../core/slash.ts";
import { doLabels } from "../messages.ts";

const doForm = slashForm({
  name: "do",
  label: doLabels.do,
  options: {
    command: { type: "text", label: doLabels.command, required: true },
    file: { type: "file", label: doLabels.file },
  },
  toText: ({ command }): string => command,
});

export const FORMS: readonly AnySlashForm[] = [...CATALOGUE.commands.flatMap(({ slash }) => slash), doForm];

/** What a command or option is called in a language, and how it is described. `name` is its name in the code. */
export function labelIn(voice: Voice, name: string, label: Label): { name: string; description: string } {
  const text = voice.pick(label);
  return typeof text === "string" ? { name, description: text } : { name: text[0], description: text[1] };
}

/** The form's name with its subcommand's, such as `r` or `log get`. */
export function pathOf({ name, sub }: AnySlashForm): string {
  return sub === undefined ? name : `${name} ${sub.name}`;
}

const BY_PATH: ReadonlyMap<string, AnySlashForm> = new Map(FORMS.map((form) => [pathOf(form), form]));

export function formAt(path: string): AnySlashForm | undefined {
  return BY_PATH.get(path);
}

import type { Voice } from "../../core/messages/voice.ts";
import type { AnySlashForm } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { formAt, labelIn, pathOf } from "./forms.ts";
import type { Interaction } from "./interaction.ts";
import type { Invocation } from "./read.ts";

/** The most that Discord lets a box hold. */
export const BOX_LENGTH = 4000;

const LONGEST_TITLE = 45;
const TAG = "1|";
const LABEL = 18;
const TEXT_INPUT = 4;
const PARAGRAPH = 2;

/** The large box in which a form asks for its one option. */
export function modalFor(form: AnySlashForm, voice: Voice): object {
  const components = Object.entries(form.options ?? {}).map(([id, option]) => {
    const { name, description } = labelIn(voice, id, option.label);
    const component = { type: TEXT_INPUT, custom_id: id, style: PARAGRAPH, max_length: BOX_LENGTH, required: true };
    return { type: LABEL, label: name, description, component };
  });
  const command = form.sub ?? form;
  const { name, description } = labelIn(voice, command.name, command.label);
  const title = description.length <= LONGEST_TITLE ? description : clip(name, LONGEST_TITLE);
  return { custom_id: TAG + pathOf(form), title, components };
}

/** A filled-in box as its form's option. Undefined for a modal that the code no longer has. */
export function readModal({ data: { custom_id: id = "", components = [] } }: Interaction): Invocation | undefined {
  const form = id.startsWith(TAG) ? formAt(id.slice(TAG.length)) : undefined;
  const [name] = Object.keys(form?.options ?? {});
  const value = (components[0]?.component ?? components[0]?.components?.[0])?.value;
  return form?.modal && name !== undefined && value !== undefined ? { form, given: [{ name, value }] } : undefined;
}

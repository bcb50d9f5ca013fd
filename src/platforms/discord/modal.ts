import type { Locale } from "../../core/messages/locale.ts";
import type { AnySlashForm } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { formAt, pathOf } from "./forms.ts";
import type { Interaction } from "./interaction.ts";
import type { Invocation } from "./read.ts";

/** The most that Discord lets a box hold. */
export const BOX_LENGTH = 4000;

const TAG = "1|";
const LABEL = 18;
const TEXT_INPUT = 4;
const PARAGRAPH = 2;

/** The large box in which a form asks for its one option. */
export function modalFor(form: AnySlashForm, locale: Locale): object {
  const { name, label } = form.sub ?? form;
  const components = Object.entries(form.options ?? {}).map(([id, option]) => ({
    type: LABEL,
    label: locale === "en" ? id : option.label.zhName,
    description: option.label.description[locale],
    component: { type: TEXT_INPUT, custom_id: id, style: PARAGRAPH, max_length: BOX_LENGTH, required: true },
  }));
  const description = label.description[locale];
  const shortName = locale === "en" ? name : label.zhName;
  return {
    custom_id: TAG + pathOf(form),
    title: description.length <= 45 ? description : clip(shortName, 45),
    components,
  };
}

/** A filled-in box as its form's option. Undefined for a modal that the code no longer has. */
export function readModal({ data: { custom_id: id = "", components = [] } }: Interaction): Invocation | undefined {
  const form = id.startsWith(TAG) ? formAt(id.slice(TAG.length)) : undefined;
  const [name] = Object.keys(form?.options ?? {});
  const value = (components[0]?.component ?? components[0]?.components?.[0])?.value;
  return form?.modal && name !== undefined && value !== undefined ? { form, given: [{ name, value }] } : undefined;
}

import type { APIModalInteractionResponseCallbackData as Modal } from "discord-api-types/v10";
import type { Voice } from "../../core/messages/voice.ts";
import { answered } from "../../core/reply.ts";
import type { AnySlashForm } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { customId, type Press, readPress } from "./components.ts";
import { formAt, labelIn, pathOf } from "./forms.ts";
import type { Interaction } from "./interaction.ts";
import type { Invocation } from "./read.ts";

/** The most that Discord lets a box hold. */
export const BOX_LENGTH = 4000;

const LONGEST_TITLE = 45;
const TAG = "1|";
const LABEL = 18;
const TEXT_INPUT = 4;
const ONE_LINE = 1;
const PARAGRAPH = 2;
const LONGEST_ANSWER = 200;

/** The large box in which a form asks for its one text. */
export function modalFor(form: AnySlashForm, voice: Voice): Modal {
  const components = Object.entries(form.options ?? {})
    .slice(0, 1)
    .map(([id, option]) => {
      const { name, description } = labelIn(voice, id, option.label);
      const component = { type: TEXT_INPUT, custom_id: id, style: PARAGRAPH, max_length: BOX_LENGTH, required: true };
      return { type: LABEL, label: name, description, component };
    });
  const command = form.sub ?? form;
  const { name, description } = labelIn(voice, command.name, command.label);
  const title = description.length <= LONGEST_TITLE ? description : clip(name, LONGEST_TITLE);
  return { custom_id: TAG + pathOf(form), title, components };
}

/** The small box in which a menu puts its question. */
export function questionBox({ question, command, stamp }: Press & { readonly question: string }): Modal {
  const component = {
    type: TEXT_INPUT,
    custom_id: "answer",
    style: ONE_LINE,
    max_length: LONGEST_ANSWER,
    required: true,
  };
  return {
    custom_id: customId(0, stamp, command),
    title: question,
    components: [{ type: LABEL, label: clip(command.replace(/^\./, ""), LONGEST_TITLE), component }],
  };
}

function boxValue({ data: { components = [] } }: Interaction): string | undefined {
  return (components[0]?.component ?? components[0]?.components?.[0])?.value;
}

/** The choice with its answer. Undefined if the box is not one that a menu opened. */
export function readAnswer(interaction: Interaction): Press | undefined {
  const press = readPress(interaction.data.custom_id ?? "", undefined);
  const answer = boxValue(interaction);
  return press && answer !== undefined ? { ...press, command: answered(press.command, answer) } : undefined;
}

/** A filled-in box as its form's option. Undefined for a modal that the code no longer has. */
export function readModal(interaction: Interaction): Invocation | undefined {
  const { custom_id: id = "" } = interaction.data;
  const form = id.startsWith(TAG) ? formAt(id.slice(TAG.length)) : undefined;
  const [name] = Object.keys(form?.options ?? {});
  const value = boxValue(interaction);
  return form?.modal && name !== undefined && value !== undefined ? { form, given: [{ name, value }] } : undefined;
}

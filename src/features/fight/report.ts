import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { diceText } from "../../core/messages/dice.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import type { Reply } from "../../core/reply.ts";
import { briefName, isOpen, promptButtons, saveCombatants, showHealth } from "../tracker/index.ts";
import type { Affected } from "./harm.ts";

function linesOf({ voice }: Context, { target, text, warnings, prompts }: Affected): string[] {
  const more = [...warnings, ...prompts.map((prompt) => prompt.text)].map((line) => `· ${line}`);
  return [labelled(voice, target.name, text), ...more];
}

function briefLine(context: Context, { target }: Affected): string {
  return [briefName(target.name), ...showHealth(context, target.card, isOpen(context, target))].join(" ");
}

/** The reply with a line for each target after it, and the changes that make those lines true. */
export function affecting(
  context: Context,
  reply: Reply,
  affected: readonly Affected[],
): Required<Pick<Outcome, "changes">> & { readonly reply: Reply } {
  const join = (lines: readonly string[]): string => lines.filter((line) => line !== "").join("\n");
  const lines = affected.flatMap((each) => linesOf(context, each));
  const { text, briefer = [] } = reply;
  const briefest = [briefer.at(-1) ?? text, ...affected.map((each) => briefLine(context, each))];
  const controls = promptButtons(affected.flatMap(({ prompts }) => prompts));
  return {
    reply: {
      ...reply,
      text: join([text, ...lines]),
      briefer: [
        ...briefer.map((brief) => join([brief, ...lines])),
        join([...briefest, context.voice.say(diceText.detailLeftOut)]),
      ],
      ...(controls.length > 0 && { controls }),
    },
    changes: saveCombatants(
      context,
      affected.map(({ target }) => target),
    ),
  };
}

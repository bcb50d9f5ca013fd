import type { Catalogue } from "../../core/catalogue.ts";
import { defineCommand, type Input, type Result } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Feature } from "../../core/feature.ts";
import { notationOptions } from "../../core/notation.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Button } from "../../core/reply.ts";
import { match } from "../../core/request/match.ts";
import { TABLE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { readRolls } from "../../dice/read-rolls.ts";
import { fold } from "../../text/fold.ts";
import { panelHelp, panelLabels, panelText } from "./messages.ts";

const USUAL_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "2d20kh1", "2d20kl1"];
const IN_A_ROW = 5;
const MOST_ROLLS = 25;
/** The whole command travels in the button's id, which Discord keeps to 100 characters. */
const LONGEST = 80;
/** A button runs as whoever presses it, so it holds only the commands that roll. */
const ROLLING_WORDS = ["r", "ra", "check", "save", "atk", "ds", "ri", "sc"];
const INITIATIVE = /^(?:init(?:iative)?|ri|先攻)$/;

function forButton(text: string): string {
  if (text.length > LONGEST) throw refusal(panelText.tooLong, { most: LONGEST });
  return oneLine(text);
}

/** As a reason, `check stealth` would get a plain d20 that looks like the check. `attack 1d20+5` is dice with a name. */
function commandFor(roll: string, catalogue: Catalogue): string | undefined {
  const text = roll.replace(/^[.。/]/, "");
  const found = match({ text: `.${text}`, mentions: [] }, catalogue).filter(({ input }) => !input.tentative);
  const [first] = found;
  if (first === undefined || (text === roll && /^\d{0,3}d\d/.test(first.input.folded))) return undefined;
  if (found.some(({ command }) => command.words.some((word) => ROLLING_WORDS.includes(word)))) return `.${text}`;
  throw refusal(panelText.notARoll, { word: first.input.word });
}

function buttonFor(roll: string, context: Context): Button {
  const command = commandFor(roll, context.catalogue);
  // A mistake is refused here, rather than to each player who presses.
  if (command === undefined) readRolls(roll, notationOptions(context, playerOf(context).card));
  return { kind: "button", label: roll, command: command ?? `.r ${roll}` };
}

function rowsOf(buttons: readonly Button[]): Button[][] {
  return Array.from({ length: Math.ceil(buttons.length / IN_A_ROW) }, (_, row) =>
    buttons.slice(row * IN_A_ROW, (row + 1) * IN_A_ROW),
  );
}

const panel = defineCommand<string[]>({
  words: ["panel"],
  minor: true,
  family: "panel",
  section: TABLE,
  help: panelHelp.panel,
  slash: [
    slashForm({
      name: "panel",
      label: panelLabels.panel,
      options: { rolls: { type: "text", label: panelLabels.rolls } },
      toText: ({ rolls }): string => spaced(".panel", rolls),
    }),
  ],
  parse({ text }: Input): string[] {
    const rolls = text.split(/[;；\n]/).flatMap((roll) => forButton(roll.trim()) || []);
    if (rolls.length > MOST_ROLLS) throw refusal(panelText.tooMany, { most: MOST_ROLLS });
    return rolls;
  },
  worksOffline: (rolls: string[]): boolean => rolls.length === 0,
  run(rolls: string[], context: Context): Result {
    const buttons = (rolls.length > 0 ? rolls : USUAL_DICE).map((roll) => buttonFor(roll, context));
    const lines = [context.voice.say(panelText.heading), ...buttons.map(({ command }) => command)];
    return { reply: { text: lines.join("\n"), controls: rowsOf(buttons) } };
  },
});

const call = defineCommand<string>({
  words: ["call"],
  minor: true,
  family: "panel",
  section: TABLE,
  help: panelHelp.call,
  slash: [
    slashForm({
      name: "call",
      label: panelLabels.call,
      options: { check: { type: "text", label: panelLabels.check, required: true } },
      toText: ({ check }): string => spaced(".call", check),
    }),
  ],
  parse({ text }: Input): string {
    if (text === "") throw refusal(panelText.whichCheck);
    return forButton(text);
  },
  run(check: string, context: Context): Result {
    const { voice } = context;
    const label = voice.say(panelText.roll);
    const { name } = playerOf(context);
    const [command, text] = INITIATIVE.test(fold(check))
      ? [".ri", voice.say(panelText.calledInitiative, { name })]
      : [`.rc ${check}`, voice.say(panelText.called, { name, check })];
    const button: Button = { kind: "button", label, command, style: "primary" };
    return { reply: { text, controls: [[button]] } };
  },
});

export const panels: Feature = { id: "panel", commands: [panel, call], messages: [panelText, panelHelp, panelLabels] };

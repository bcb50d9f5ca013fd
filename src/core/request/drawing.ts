import { Dice } from "../../dice/dice.ts";
import { type Command, type Outcome, repliesOf } from "../command.ts";
import type { Context } from "../context.ts";
import { type Reply, withNote } from "../reply.ts";
import { diceTape } from "./dice-tape.ts";

/** One candidate's turn with the dice. */
export interface Drawing {
  readonly context: Context;
  /** The outcome with the account of its dice. `supplied` means that it may be shown only once it is saved. */
  settle(outcome: Outcome): { readonly outcome: Outcome; readonly supplied: boolean };
}

/** Everyone must see the line, and a platform may show a refusal to its sender alone. */
function showing(replies: readonly Reply[], line: string, { can }: Context): Reply[] {
  const at = replies.findLastIndex(({ to }) => to === undefined);
  const noted = replies.map((reply, index) => (index === at ? withNote(reply, line) : reply));
  return at < 0 || (replies[at]?.refusal && can.ephemeral) ? [...noted, { text: line }] : noted;
}

export function drawingFor(command: Command, usual: Context, canSave: boolean): Drawing {
  const draw = command.secret || command.ownDice ? undefined : usual.catalogue.diceSource?.draw(usual, canSave);
  if (draw === undefined) return { context: usual, settle: (outcome: Outcome) => ({ outcome, supplied: false }) };
  const tape = draw.random && diceTape(draw.random, []);
  const context = tape ? { ...usual, dice: new Dice(tape.random), random: tape.random, faces: tape.faces } : usual;
  return {
    context,
    settle(outcome: Outcome): ReturnType<Drawing["settle"]> {
      const { faces } = context;
      if (faces.length === 0) return { outcome, supplied: false };
      const { line, changes } = draw.account(faces);
      const shown = { ...outcome, reply: showing(repliesOf(outcome), line, context) };
      if (tape === undefined) return { outcome: shown, supplied: false };
      // Shown but not saved, these dice would be those of the next roll too.
      const saving = { changes: [...(outcome.changes ?? []), ...changes], changesIncidental: false };
      return { outcome: { ...shown, ...saving, faces: outcome.faces ?? faces }, supplied: true };
    },
  };
}

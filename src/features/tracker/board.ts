import { asBoard, type Board } from "../../core/board.ts";
import type { Context } from "../../core/context.ts";
import { cards } from "../../core/records/card.ts";
import { ANSWER, type Button, type Menu, type Reply } from "../../core/reply.ts";
import { asCard } from "../../core/view.ts";
import { strong } from "../../text/spans.ts";
import { type Combatant, combatantsOf } from "./combatant.ts";
import { boardText } from "./messages/board.ts";
import { holderOf, isDown, type Order, present } from "./order.ts";
import { orderOf, orderReads } from "./records.ts";
import { trackers } from "./schema.ts";
import { nextButton, showOrder } from "./show.ts";
import { hitPointsOf } from "./status.ts";

function menus({ voice }: Context, combatants: readonly Combatant[]): Menu[] {
  // A menu holds fewer than the order can, so those who are out of the fight are left out.
  const standing = combatants.filter(({ entry }) => entry !== undefined && !isDown(entry));
  const damage: Menu = {
    kind: "menu",
    placeholder: voice.say(boardText.damage),
    asks: voice.say(boardText.howMuch),
    choices: standing
      .filter(({ card }) => hitPointsOf(card) !== undefined)
      .map(({ name }) => ({ label: name, command: `.hp ${name} -${ANSWER}` })),
  };
  const condition: Menu = {
    kind: "menu",
    placeholder: voice.say(boardText.condition),
    asks: voice.say(boardText.which),
    choices: standing.map(({ name }) => ({ label: name, command: `.cond ${name} ${ANSWER}` })),
  };
  return [damage, condition].filter(({ choices }) => choices.length > 0);
}

function turnButtons({ voice }: Context, order: Order): Button[] {
  return nextButton(order, voice)
    .flat()
    .flatMap((next): Button[] => [
      { ...next, style: "primary" },
      { ...next, label: voice.say(boardText.back), command: ".init prev" },
    ]);
}

/** The order as the message from which a fight is run. */
export function drawBoard(context: Context): Reply {
  const order = orderOf(context);
  const entries = present(order);
  const combatants = combatantsOf(context, entries);
  const shown = showOrder(context, order, combatants);
  if (entries.length === 0) return shown;
  const holder = holderOf(order);
  const marks = entries.map((entry, at) => (entry === holder ? [{ text: `${at + 1}. ` }, strong(entry.name)] : []));
  const controls = [turnButtons(context, order), ...menus(context, combatants)];
  return asBoard(asCard({ ...shown, controls }, "neutral", marks));
}

export const board: Board = {
  shows: [trackers.under().prefix, cards.under().prefix],
  reads: orderReads,
  draw: drawBoard,
};

import type { Prompt } from "../../core/combat.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { labelled, noted } from "../../core/messages/punctuation.ts";
import { refusal } from "../../core/refusal.ts";
import type { Button } from "../../core/reply.ts";
import { spaced } from "../../core/slash.ts";
import { combatantsOf, combatOf } from "./combatant.ts";
import { statusText } from "./messages/status.ts";
import { trackerText } from "./messages/tracker.ts";
import { holderOf, type Order, passTurn, turnBefore, withoutExpired } from "./order.ts";
import { saveOrder } from "./records.ts";
import { nextButton } from "./show.ts";
import { conditionName, showConditions } from "./status.ts";

/** Discord takes five buttons in a row. */
const MOST_BUTTONS = 5;

/** One row of buttons for the prompts, or none. */
export function promptButtons(prompts: readonly Prompt[]): Button[][] {
  const buttons = prompts.flatMap(({ label, command, stamp }): Button[] =>
    label === undefined ? [] : [{ kind: "button", label, command, stamp, style: "primary" }],
  );
  return buttons.length === 0 ? [] : [buttons.slice(0, MOST_BUTTONS)];
}

export function moveTurn(context: Context, before: Order, way: "next" | "prev"): Outcome {
  const { voice, stamp } = context;
  if (stamp !== undefined && stamp !== `${before.since}`) throw refusal(trackerText.stale);
  const moved = (way === "next" ? passTurn : turnBefore)(before, context.now);
  if (moved === undefined) throw refusal(trackerText.firstTurn);
  const { order, ended } = withoutExpired(moved);
  const entry = holderOf(order);
  const [holder] = combatantsOf(context, entry ? [entry] : []);
  const { name = "", player: ping } = entry ?? {};
  const who = spaced(name !== ping?.name && name, ping && `@${ping.name}`);
  const { card, record } = holder?.player ?? {};
  const prompt = card && combatOf(context, card).promptAtTurn?.(card, record?.id ?? "", voice);
  const lines = [
    ...ended.map(({ name, condition }) =>
      labelled(voice, name, voice.say(statusText.ended, { name: conditionName(context, undefined, condition) })),
    ),
    noted(
      voice,
      voice.say(trackerText.turn, { round: order.round, who }),
      holder ? showConditions(context, order, holder) : [],
    ),
    ...(prompt ? [prompt.text] : []),
  ];
  return {
    reply: {
      text: lines.join("\n"),
      ping,
      controls: [...nextButton(order, voice), ...promptButtons(prompt ? [prompt] : [])],
    },
    changes: saveOrder(context, order),
  };
}

import { blankCard } from "../../cards/card.ts";
import { knownNames } from "../../cards/values.ts";
import type { Check, CheckInput, CheckResult } from "../../core/check.ts";
import type { CheckLevel } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { rollWords } from "../../core/messages/dice.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { type Button, type Reply, withNote, withWarnings } from "../../core/reply.ts";
import { spaced } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { fold } from "../../text/fold.ts";
import { type OutcomeGame, outcomeOf, type Rolled, succeeds } from "./declaration.ts";
import { LastRolls } from "./last-roll.ts";
import { outcomesText } from "./messages.ts";
import { misuse, type Planned, planCheck } from "./plan.ts";
import { showOdds, showRolls } from "./show.ts";

type Fresh<Plan> = Planned<Plan> & { readonly input: CheckInput };

interface Following<Plan, Roll> {
  readonly lastRolls: LastRolls<Plan, Roll>;
  /** The numbers typed after the follow-up's word. */
  readonly named: readonly number[];
}

type Asked<Plan, Roll> = Fresh<Plan> | Following<Plan, Roll>;

/** A game's check, with the follow-up that its word also takes. */
export class OutcomeCheck<Plan, Roll extends Rolled> implements Check<Asked<Plan, Roll>> {
  readonly #game: OutcomeGame<Plan, Roll>;
  readonly #system: () => GameSystem;
  readonly #lastRolls: LastRolls<Plan, Roll> | undefined;

  /** The system holds this check, and so is made after it. */
  constructor(game: OutcomeGame<Plan, Roll>, system: () => GameSystem) {
    this.#game = game;
    this.#system = system;
    this.#lastRolls = game.followUp && new LastRolls(game.word, game.followUp);
  }

  reads(_input: CheckInput, origin: Origin): Reads {
    return this.#lastRolls?.reads(origin) ?? {};
  }

  names(context: Context): string[] {
    const system = this.#system();
    return knownNames(playerOf(context, context.from, system).card ?? blankCard("", system.card), context.voice);
  }

  plan(input: CheckInput, context: Context): Asked<Plan, Roll> | undefined {
    const lastRolls = this.#lastRolls;
    const found = lastRolls && findSubcommand(input.text, { followUp: lastRolls.followUp.words });
    if (lastRolls === undefined || found === undefined) {
      const planned = planCheck(this.#game, this.#system(), input, context);
      return planned && { ...planned, input };
    }
    if (input.person !== undefined) throw refusal(outcomesText.ownRollOnly);
    const rest = fold(found.rest);
    if (/[^\d\s,]/.test(rest)) throw misuse(this.#game.text);
    return { lastRolls, named: rest.match(/\d+/g)?.map(Number) ?? [] };
  }

  roll(asked: Asked<Plan, Roll>, context: Context, how: "open" | "hidden"): CheckResult {
    if ("named" in asked) {
      if (how === "hidden") throw refusal(outcomesText.openOnly, { command: asked.lastRolls.command });
      return this.#followUp(asked, context);
    }
    const { plan, rounds, reason, input } = asked;
    const rolls = Array.from({ length: rounds }, () => this.#game.roll(plan, context.dice));
    const reply = this.#show(asked, rolls, context);
    const levels = this.#levelsOf(rolls);
    if (how === "hidden") return { reply, levels };
    const [roll] = rolls;
    const isOwn = input.person === undefined;
    const lastRolls = context.offline ? undefined : this.#lastRolls;
    // An older roll must not stay open behind one that cannot be followed up, or it would be taken for this one.
    const kept =
      roll && isOwn && rounds === 1 ? lastRolls?.keep({ plan, roll }, reason, context) : lastRolls?.drop(context);
    const command = spaced(`.${this.#game.word}`, input.text);
    const again: Button[] = isOwn ? [{ kind: "button", label: context.voice.say(outcomesText.again), command }] : [];
    return { reply: this.#offering(reply, roll, kept?.button, again, context), levels, changes: kept?.changes };
  }

  odds(asked: Asked<Plan, Roll>, { voice }: Context): string[] {
    if ("named" in asked) throw refusal(outcomesText.noOdds, { command: asked.lastRolls.command });
    return showOdds(this.#game, asked, voice);
  }

  #followUp({ lastRolls, named }: Following<Plan, Roll>, context: Context): CheckResult {
    const { followUp } = lastRolls;
    const { played: last, reason } = lastRolls.require(context);
    const played = followUp.roll(last, context.dice, named);
    const { plan, roll } = played;
    const who = playerOf(context, context.from, this.#system()).name;
    const name = context.voice.say(followUp.name);
    const reply = this.#show({ plan, who, working: [], rounds: 1, reason }, [roll], context, name);
    const { changes, button } = followUp.repeats ? lastRolls.keep(played, reason, context) : lastRolls.drop(context);
    const levels = this.#levelsOf([roll]);
    return { reply: this.#offering(reply, roll, button, [], context), levels, changes, mustSave: true };
  }

  #show(planned: Planned<Plan>, rolls: readonly Roll[], { voice, dice }: Context, followUp?: string): Reply {
    const reply = showRolls(this.#game, planned, rolls, voice, followUp);
    return withWarnings(reply, dice.exhausted ? rollWords(voice).extraDiceRanOut : undefined);
  }

  #levelsOf(rolls: readonly Roll[]): CheckLevel[] {
    return rolls.flatMap(({ outcome }) => outcomeOf(this.#game, outcome)?.level ?? []);
  }

  /** QQ has no buttons, so a roll that has not succeeded also says what to type. */
  #offering(
    reply: Reply,
    roll: Roll | undefined,
    offer: Button | undefined,
    others: Button[],
    { voice }: Context,
  ): Reply {
    if (offer === undefined) return others.length === 0 ? reply : { ...reply, controls: [others] };
    const outcome = outcomeOf(this.#game, roll?.outcome);
    const hint = voice.say(outcomesText.offer, { name: offer.label, command: offer.command });
    return { ...(outcome && succeeds(outcome) ? reply : withNote(reply, hint)), controls: [[...others, offer]] };
  }
}

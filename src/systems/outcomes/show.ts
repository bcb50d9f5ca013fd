import { ALWAYS_FITS, briefReason } from "../../core/brief.ts";
import { labelled, noted } from "../../core/messages/punctuation.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import { asCard, toneOf } from "../../core/view.ts";
import { percent } from "../../odds/figures.ts";
import { strong } from "../../text/spans.ts";
import { chanceOf } from "./chances.ts";
import {
  type GameWords,
  type NamedOutcome,
  type OutcomeGame,
  outcomeOf,
  type Rolled,
  succeeds,
} from "./declaration.ts";
import { outcomesText } from "./messages.ts";
import { misuse, type Planned } from "./plan.ts";

type Odds<Plan, Roll extends Rolled> = ReturnType<OutcomeGame<Plan, Roll>["odds"]>;

/** Faces as every reply shows them. */
export function showFaces(faces: readonly (number | string)[]): string {
  return `[${faces.join(", ")}]`;
}

function successChance<Plan, Roll extends Rolled>(game: OutcomeGame<Plan, Roll>, odds: Odds<Plan, Roll>): number {
  return chanceOf(odds, (entry) => entry.succeeds ?? succeeds(game.outcomes[entry.outcome]));
}

function titleOf({ text }: { readonly text: GameWords }, voice: Voice): string {
  return voice.say(text.shortTitle ?? text.title);
}

/** `followUp` is the name of the follow-up that made the roll. The plan's odds are then not the chance that it had. */
export function showRolls<Plan, Roll extends Rolled>(
  game: OutcomeGame<Plan, Roll>,
  { plan, who, working, reason }: Planned<Plan>,
  rolls: readonly Roll[],
  voice: Voice,
  followUp?: string,
): Reply {
  const odds = followUp === undefined ? game.odds(plan) : [];
  const chance =
    odds.length === 0 ? [] : [voice.say(outcomesText.chance, { chance: percent(successChance(game, odds)) })];
  const heading = voice.say(outcomesText.heading, { who, title: followUp ?? titleOf(game, voice) });
  const terms = noted(voice, game.describe(plan, voice), chance);
  const verdicts = rolls.map((roll) => {
    const total = game.showTotal?.(roll, plan, voice) ?? String(roll.total);
    const outcome = outcomeOf(game, roll.outcome);
    return outcome ? voice.say(outcomesText.judged, { total, outcome: voice.say(outcome.name) }) : total;
  });
  const results = rolls.map((roll, round) =>
    noted(voice, verdicts[round] ?? "", game.notes?.(roll, plan, voice) ?? []),
  );
  const lines = rolls.map((roll, round) => `${game.showDice(roll, plan, voice)} → ${results[round]}`);
  const text = [labelled(voice, heading, reason), ...working, terms, ...lines].join("\n");
  const brief = [labelled(voice, heading, briefReason(reason)), terms, ...results].join("\n");
  const outcome = rolls.length === 1 ? rolls[0]?.outcome : undefined;
  const reply = {
    text,
    ...(text.length > ALWAYS_FITS && { briefer: [brief] }),
    result: { totals: rolls.map(({ total }) => total), ...(outcome !== undefined && { outcome }) },
  };
  const tone = toneOf(rolls.flatMap((roll) => outcomeOf(game, roll.outcome)?.level ?? []));
  return asCard(
    reply,
    tone,
    verdicts.map((verdict) => [{ text: " → " }, strong(verdict)]),
  );
}

export function showOdds<Plan, Roll extends Rolled>(
  game: OutcomeGame<Plan, Roll>,
  { plan, who, working, rounds }: Planned<Plan>,
  voice: Voice,
): string[] {
  const odds = game.odds(plan);
  const usual = odds.length > 0 ? [] : (game.usualDifficulties ?? []);
  const more = [
    ...usual.flatMap((difficulty) => {
      const chance = successChance(game, game.odds({ ...plan, difficulty }));
      return chance === 0 ? [] : voice.say(outcomesText.toMeet, { difficulty, chance: percent(chance) });
    }),
    ...(game.moreOdds?.(plan, voice) ?? []),
  ];
  if (odds.length + more.length === 0) throw misuse(game.text, voice.say(outcomesText.needsDifficulty));
  const each = Object.entries<NamedOutcome>(game.outcomes)
    .filter(([name]) => odds.some(({ outcome }) => outcome === name))
    .map(([name, named]) => {
      const chance = chanceOf(odds, ({ outcome }) => outcome === name);
      return labelled(voice, voice.pick(named.name), percent(chance));
    });
  return [
    voice.say(outcomesText.oddsHeading, { who, title: titleOf(game, voice) }),
    ...working,
    game.describe(plan, voice),
    ...each,
    ...(odds.length === 0 ? [] : [voice.say(outcomesText.anySuccess, { chance: percent(successChance(game, odds)) })]),
    ...more,
    ...(rounds > 1 ? [voice.say(outcomesText.eachRound, { rounds })] : []),
  ];
}

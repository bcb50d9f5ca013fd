import type { Card } from "../../../cards/card.ts";
import type { Aftermath, Combat, ConditionRules, PlannedSave, Prompt } from "../../../core/combat.ts";
import type { Context } from "../../../core/context.ts";
import { noted } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import type { Player } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { afterTypedDamage } from "../../../features/fight/index.ts";
import { fold } from "../../../text/fold.ts";
import { castingAbility, D20_KEYS, healthOf, spellSaveDc } from "../card/bonuses.ts";
import { ARMOUR_CLASS } from "../card/buffs.ts";
import { D20_NOTES } from "../card/terms.ts";
import { checkNames } from "../check/names.ts";
import { planRoll } from "../check/plan.ts";
import { play } from "../check/play.ts";
import { readRequest } from "../check/read-request.ts";
import { marksOf, showBriefly, titleOf } from "../check/show.ts";
import { ABILITIES } from "../rules/abilities.ts";
import { conditionOf } from "../rules/hit-points.ts";
import { concentrationDc, fails } from "../rules/judge.ts";
import { nameIn, sheetOf } from "../sheet.ts";
import { deathSaveStamp, showBearings } from "./bearings.ts";
import { CONDITIONS, findCondition, isCondition, ruleOf } from "./conditions.ts";
import { conditionNames, fightText } from "./messages.ts";
import { damageTypeAt, holdsWord, resist } from "./resistance.ts";

const conditions: ConditionRules = {
  find: findCondition,
  name: (condition: string, voice: Voice): string | undefined =>
    isCondition(condition) ? voice.say(conditionNames[condition]) : undefined,
  names: (voice: Voice): string[] => CONDITIONS.map((id) => voice.say(conditionNames[id])),
  isImmune({ notes }: Card, condition: string): boolean {
    // The 2024 books list conditions among the damage immunities.
    const listed = fold(`${notes?.get(D20_NOTES.conditionImmunities) ?? ""};${notes?.get(D20_NOTES.immunities) ?? ""}`);
    return (
      isCondition(condition) && [condition, ...ruleOf(condition).spellings].some((word) => holdsWord(listed, word))
    );
  },
  endsConcentration: (condition: string): boolean => isCondition(condition) && ruleOf(condition).incapacitates === true,
};

function states(card: Card, voice: Voice): string[] {
  const health = healthOf(card);
  if (health === undefined) return [];
  const state = conditionOf(health);
  return [
    ...(health.temporary > 0 ? [voice.say(fightText.temporary, { points: health.temporary })] : []),
    ...(state === "conscious" ? [] : [voice.say(fightText.states[state], health.saves)]),
  ];
}

function promptAtTurn(card: Card, cardId: string, voice: Voice): Prompt | undefined {
  const health = healthOf(card);
  if (health === undefined || conditionOf(health) !== "dying") return undefined;
  return {
    text: voice.say(fightText.deathSaveDue, health.saves),
    label: voice.say(fightText.deathSaveButton),
    command: ".ds",
    stamp: deathSaveStamp(cardId, health),
  };
}

function planSave(text: string, context: Context, source?: Card): PlannedSave {
  const { voice } = context;
  const sheet = sheetOf(context, undefined);
  const typed = readRequest(text, "save", sheet);
  const casting = source && typed.target === undefined ? castingAbility(source) : undefined;
  const request = source && casting ? { ...typed, target: spellSaveDc(source, casting) } : typed;
  const { kind, ability, target, rounds, reason, damageTaken } = request;
  if (kind !== "save" || ability === undefined || target === undefined || rounds > 1 || damageTaken !== undefined) {
    throw refusal(fightText.areaSave);
  }
  const plan = planRoll(request, sheet);
  const notes = [
    ...showBearings(plan.bearings, voice),
    ...(plan.parts.some(({ assumed }) => assumed) ? [voice.say(fightText.assumed)] : []),
  ];
  return {
    title: noted(voice, `${titleOf(plan, voice)} DC ${target}`, [
      ...(casting ? [voice.say(fightText.spellDc)] : []),
      ...(reason === "" ? [] : [reason]),
    ]),
    roll(): ReturnType<PlannedSave["roll"]> {
      if (plan.doomed) return { passed: false, text: showBearings(plan.bearings, voice).join(" ") };
      const played = play({ ...plan, hidesChance: true }, sheet, undefined);
      const passed = played.rounds.every(({ verdict }) => !fails(verdict));
      return { passed, text: noted(voice, showBriefly(played, voice), notes), marks: marksOf(played, voice) };
    },
  };
}

function afterEdit(context: Context, player: Player, before: Card, after: Card): Aftermath | undefined {
  const [was, now] = [healthOf(before), healthOf(after)];
  if (was === undefined || now === undefined || was.max !== now.max) return undefined;
  const damage = was.hp + was.temporary - now.hp - now.temporary;
  return damage > 0 ? afterTypedDamage(context, player, after, damage) : undefined;
}

function actions(context: Context): string[] {
  const { voice } = context;
  const { card } = sheetOf(context, undefined);
  const checks = checkNames(card, voice);
  return [
    ...[...card.rolls.keys()].map((name) => `atk ${name}`),
    ...ABILITIES.map((ability) => `save ${nameIn(voice, ability)}`),
    ...["check", "hcheck"].flatMap((word) => checks.map((name) => `${word} ${name}`)),
  ];
}

export const d20Fight: Combat = {
  defence: ARMOUR_CLASS,
  nonPlayersOnlyFall: true,
  temporaryHp: D20_KEYS.temporaryHp,
  actions,
  afterEdit,
  conditions,
  damageTypeAt,
  resist,
  concentrationDc,
  states,
  promptAtTurn,
  planSave,
};

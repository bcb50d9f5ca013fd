import { type Attack, CASTING, type Card } from "../../../cards/card.ts";
import type { SheetRules } from "../../../cards/card-rules.ts";
import type { Line } from "../../../cards/draft.ts";
import { displayName, findTerm, termByKey } from "../../../cards/vocabulary.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { fold } from "../../../text/fold.ts";
import { signed } from "../../../text/signed.ts";
import { ABILITIES, type Ability, isAbility, isSkill, SKILLS, type Skill } from "../rules/abilities.ts";
import { FINESSE } from "./attack-words.ts";
import {
  castingAbility,
  checkParts,
  hasWorkedBonus,
  passiveScore,
  saveExtraName,
  saveParts,
  spellSaveDc,
  totalOf,
} from "./bonuses.ts";
import { showBuffs } from "./buffs.ts";
import { characterCardText as text } from "./messages.ts";
import { HIT_DICE, isPoolValue, SLOTS, showPools } from "./pools.ts";
import { D20_NAMES } from "./terms.ts";

const SHARES = { 0.5: text.halfProficient, 1: text.proficient, 2: text.expert };

/** A skill or a tool as the bonus that a check adds, with where that comes from. */
function showSkill(card: Card, name: string, voice: Voice): string {
  const [share, extra = 0] = [card.proficiencies.get(name), card.values.get(name)];
  const skill = `${displayName(card.rules, name, voice)} ${signed(totalOf(checkParts(card, name)))}`;
  const [first, second] = [
    ...(share === undefined ? [] : [voice.say(SHARES[share])]),
    ...(extra === 0 ? [] : [voice.say(text.extra, { bonus: signed(extra) })]),
  ];
  if (first === undefined) return skill;
  return second === undefined
    ? voice.say(text.withSource, { skill, source: first })
    : voice.say(text.withSources, { skill, training: first, extra: second });
}

function showSave(card: Card, name: Ability, voice: Voice): string {
  const save = voice.say(text.save, { ability: displayName(card.rules, name, voice) });
  return `${save} ${signed(totalOf(saveParts(card, name)))}`;
}

function showPassive(card: Card, name: Skill, voice: Voice): string {
  return `${voice.say(text.passive, { skill: displayName(card.rules, name, voice) })} ${passiveScore(card, name)}`;
}

function showCasting(card: Card, voice: Voice): string | undefined {
  const ability = castingAbility(card);
  if (ability === undefined) return undefined;
  return voice.say(text.casting, { ability: displayName(card.rules, ability, voice), dc: spellSaveDc(card, ability) });
}

export const CHARACTER_SHEET: SheetRules = {
  value(card: Card, name: string, voice: Voice): string | undefined {
    if (name === CASTING) return showCasting(card, voice);
    if (hasWorkedBonus(card, name)) return showSkill(card, name, voice);
    if (isPoolValue(name)) return showPools(card, name.includes("法术位") ? SLOTS : HIT_DICE, voice);
    const [value, buff = ""] = [card.values.get(name), card.buffs?.get(name)];
    if (value === undefined) return undefined;
    const shown = `${displayName(card.rules, name, voice)} ${value}${buff}`;
    if (isAbility(name)) return `${shown} (${signed(totalOf(checkParts(card, name)))})`;
    return buff === "" ? undefined : shown;
  },

  isInRows: isPoolValue,

  means({ spell, ability, bonus }: Attack, voice: Voice): string | undefined {
    if (!spell && ability === undefined) return undefined;
    const by = ability === FINESSE ? voice.say(text.finesse) : displayName(D20_NAMES, ability ?? "", voice);
    const means = by + (bonus === undefined ? "" : signed(bonus));
    return [spell && voice.say(text.spell), means && voice.say(text.toHit, { means })]
      .filter(Boolean)
      .join(voice.say(text.comma));
  },

  total(card: Card, typed: string, voice: Voice): string | undefined {
    const nameIn = (pattern: RegExp): string => findTerm(card.rules, pattern.exec(fold(typed))?.[1] ?? "")?.name ?? "";
    const ability = nameIn(/^(.+?) ?(?:豁免|save)$/);
    if (isAbility(ability)) return showSave(card, ability, voice);
    const skill = nameIn(/^(?:被动|passive) ?(.+)$/);
    return isSkill(skill) ? showPassive(card, skill, voice) : undefined;
  },

  partName(card: Card, name: string, voice: Voice): string | undefined {
    if (!hasWorkedBonus(card, name)) return undefined;
    return voice.say(text.extraOf, { skill: displayName(card.rules, name, voice) });
  },

  skillRows(card: Card, voice: Voice): string[][] {
    const { proficiencies, values } = card;
    return [
      ABILITIES.filter((name) => proficiencies.has(name) || values.has(saveExtraName(name))).map((name) =>
        showSave(card, name, voice),
      ),
      SKILLS.filter((name) => proficiencies.has(name) || values.has(name)).map((name) => showSkill(card, name, voice)),
      values.has("感知") ? [showPassive(card, "察觉", voice)] : [],
      ...[showPools(card, SLOTS, voice), showPools(card, HIT_DICE, voice), showBuffs(card, voice)].map((row) =>
        row === undefined ? [] : [row],
      ),
    ];
  },

  trained(card: Card, name: string, listed: boolean, voice: Voice): string | undefined {
    if (isAbility(name)) return showSave(card, name, voice);
    return listed ? undefined : showSkill(card, name, voice);
  },

  notes(before: Card, { proficiencies, rules }: Card, lines: readonly Line[], voice: Voice): string[] {
    const tool = lines.find(
      ({ name }) => proficiencies.has(name) && !before.proficiencies.has(name) && termByKey(rules, name) === undefined,
    );
    return tool === undefined ? [] : [voice.say(text.noAbility, { name: tool.name })];
  },
};

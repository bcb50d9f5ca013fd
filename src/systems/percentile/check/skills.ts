import type { Card } from "../../../cards/card.ts";
import { type Found, lookUp } from "../../../cards/values.ts";
import { displayName, findTerm, termsOf } from "../../../cards/vocabulary.ts";
import type { Context } from "../../../core/context.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { refusal } from "../../../core/refusal.ts";
import { languageOf } from "../../../core/spelling.ts";
import { clip } from "../../../text/clip.ts";
import { nameKey } from "../../../text/fold.ts";
import { nearNames } from "../../../text/near-names.ts";
import { agentCard } from "../card/agent.ts";
import { investigatorCard } from "../card/investigator.ts";
import { DB } from "../card/values.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { requireReadableCard } from "../percentile-card.ts";
import { targetText } from "./target-messages.ts";

const LONGEST_SHOWN_NAME = 40;

/** An investigator fights and shoots by specialisation, so these names have no value of their own. */
const SPECIALISED_IN: readonly (readonly [names: readonly string[], skills: readonly string[]])[] = [
  [["格斗", "近战", "fighting", "fight"], ["斗殴"]],
  [
    ["射击", "firearms", "shoot"],
    ["手枪", "步枪/霰弹枪"],
  ],
];

export function skillLabel(card: Card, name: string, voice: Voice): string {
  return clip(displayName(card.rules, name, voice), LONGEST_SHOWN_NAME);
}

/** Whether the name means something on the card, with or without a value. */
export function isKnownName(card: Card, typed: string): boolean {
  return findTerm(card.rules, typed) !== undefined || lookUp(card, typed) !== undefined;
}

/** The suggestions are in the language that was typed. A near miss of an alias suggests the skill's own name. */
function likelySkills(card: Card, typed: string): string[] {
  if (typed.length > LONGEST_SHOWN_NAME) return [];
  const voice = languageOf(typed);
  const group =
    card.rules === investigatorCard ? SPECIALISED_IN.find(([names]) => names.includes(nameKey(typed))) : undefined;
  const terms = termsOf(card.rules);
  const english = voice.source === "en" ? terms.map((term) => term.english) : [];
  const near = group?.[1] ?? nearNames(typed, [...card.values.keys(), ...english, ...terms.map(({ name }) => name)]);
  const names =
    near.length > 0
      ? near
      : nearNames(
          typed,
          terms.flatMap(({ aliases }) => aliases),
        );
  return [...new Set(names.map((name) => displayName(card.rules, name, voice)))];
}

/** The card's value, else the base value. Without either, a refusal that suggests near names. */
export function findSkill(context: Context, card: Card, typed: string): Found {
  requireReadableCard(context);
  const found = lookUp(card, typed);
  if (found !== undefined) return found;
  const term = findTerm(card.rules, typed);
  if (term?.name === DB) throw refusal(targetText.notATarget);
  if (term !== undefined) {
    throw refusal(targetText.notSet, { name: displayName(card.rules, typed, context.voice) });
  }
  if (
    card.rules === investigatorCard &&
    ruleInForce(context, card) === "DG" &&
    findTerm(agentCard, typed) !== undefined
  ) {
    throw refusal(targetText.notAnAgent, { name: typed });
  }
  const near = likelySkills(card, typed);
  const name = clip(typed, LONGEST_SHOWN_NAME);
  throw near.length > 0
    ? refusal(targetText.misspeltSkill, { name, near })
    : refusal(targetText.unknownSkill, { name });
}

import { ALWAYS_FITS, briefReason } from "../../../core/brief.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import type { Locale } from "../../../core/messages/locale.ts";
import { phraseText } from "../../../core/messages/punctuation.ts";
import type { Reply } from "../../../core/reply.ts";
import { percent } from "../../../odds/figures.ts";
import { fold } from "../../../text/fold.ts";
import { fails } from "../rules/judge.ts";
import { nameIn, type Sheet } from "../sheet.ts";
import { d20Text } from "./messages.ts";
import { type Plan, wearsUnproficientArmour } from "./plan.ts";
import type { Played, Round } from "./play.ts";
import { BONUS_WORD, PROFICIENCY_WORD } from "./words.ts";
import { assumptions, showAddends, showDropping, showParts } from "./working.ts";

/** What the roll is called: `Stealth check`, `WIS save`. */
export function titleOf({ request }: Plan, locale: Locale): string {
  const { kind, skill, ability, style, damageTaken } = request;
  const { titles } = d20Text[locale];
  const abilityName = ability === undefined ? "" : nameIn(locale, ability);
  if (kind === "death") return titles.death;
  if (kind === "concentration") return titles.concentration(damageTaken);
  if (kind === "save") return titles.save(abilityName);
  if (kind === "attack") return style === undefined ? titles.attack(abilityName) : titles[style];
  return titles.check(skill === undefined ? abilityName : nameIn(locale, skill));
}

function showD20({ edge, faces, face }: Round, locale: Locale): string {
  if (edge === "plain") return String(face);
  return d20Text[locale].edges[edge] + showDropping(faces, 1 - faces.indexOf(face));
}

function showWorking(round: Round, { parts }: Plan, locale: Locale): string {
  const added = showParts(parts, locale) + showAddends(round.extras, locale);
  const die = added === "" && round.edge === "plain" ? "D20" : showD20(round, locale);
  return `${die}${added} = ${round.total}`;
}

function verdictOf({ verdict }: Round, { request }: Plan, locale: Locale): string {
  const say = d20Text[locale];
  if (verdict === undefined) return "";
  if (request.kind !== "attack") return say.verdicts[verdict];
  return request.critical && verdict === "success" ? say.forcedCritical : say.attackVerdicts[verdict];
}

function showTarget({ plan, chances, rounds }: Played, round: Round, verdict: string, locale: Locale): string {
  const say = d20Text[locale];
  if (plan.target === undefined) return verdict;
  const attack = plan.request.kind === "attack";
  const chance =
    chances === undefined ? say.noChance : say.chance(percent(chances[round.edge]), attack, rounds.length > 1);
  return phraseText[locale].noted(phraseText[locale].labelled(`${attack ? "AC" : "DC"} ${plan.target}`, verdict), [
    chance,
  ]);
}

function showDamage({ damage, verdict }: Round, plan: Plan, locale: Locale): string {
  if (damage === undefined) return "";
  const say = d20Text[locale];
  const terms = showAddends(damage.addends, locale) + showParts(plan.damageParts, locale);
  const sum = damage.sum < 0 ? say.raisedToZero(damage.sum) : damage.sum;
  const label = say.damage(verdict === undefined, damage.critical);
  return phraseText[locale].labelled(label, `${terms.replace(/^ (?:\+ |(-) )/, "$1")} = ${sum}`);
}

function showSingle(played: Played, round: Round, heading: string, locale: Locale): string[] {
  const { plan } = played;
  const say = d20Text[locale];
  return [
    phraseText[locale].labelled(heading, showWorking(round, plan, locale)),
    showTarget(played, round, verdictOf(round, plan, locale), locale),
    showDamage(round, plan, locale),
    round.karmic ? say.karmicNote(plan.request.disadvantage) : "",
  ];
}

function showRound(played: Played, round: Round, brief: boolean, locale: Locale): string {
  const { plan, chances } = played;
  const say = d20Text[locale];
  const result =
    `${brief ? round.total : showWorking(round, plan, locale)} ${verdictOf(round, plan, locale)}`.trimEnd();
  const chance = brief || chances === undefined ? undefined : percent(chances[round.edge]);
  const line = round.karmic ? phraseText[locale].noted(result, [say.karmic(chance)]) : result;
  if (round.damage === undefined) return line;
  return brief ? `${line} → ${round.damage.total}` : `${line}\n  ${showDamage(round, plan, locale)}`;
}

function showSeveral(played: Played, heading: string, brief: boolean, locale: Locale): string[] {
  const { plan, rounds } = played;
  const say = d20Text[locale];
  const usual = rounds.find(({ karmic }) => !karmic) ?? rounds[0];
  const passes = rounds.filter(({ verdict }) => !fails(verdict)).length;
  const tally = say.tally(passes, rounds.length, plan.request.kind === "attack");
  const judged = plan.target !== undefined && usual !== undefined;
  const damage = rounds.reduce((sum, round) => sum + (round.damage?.total ?? 0), 0);
  return [
    heading,
    ...rounds.map((round, index) =>
      phraseText[locale].labelled(`#${index + 1}`, showRound(played, round, brief, locale)),
    ),
    judged ? showTarget(played, usual, tally, locale) : "",
    judged && passes > 0 && plan.request.damage.length > 0 ? say.totalDamage(damage) : "",
  ];
}

/** A word of the reason that a reader would take for a part of the total. With a bonus given, it is that bonus's name. */
function uncounted({ request, parts }: Plan): string | undefined {
  if (request.extras.length > 0) return undefined;
  const reason = fold(request.reason);
  const untrained = parts.every(({ kind }) => kind === "ability" || kind === "extra");
  return (BONUS_WORD.exec(reason) ?? (untrained ? PROFICIENCY_WORD.exec(reason) : null))?.[0];
}

function notesOn(plan: Plan, { card, needsGame, context }: Sheet): string[] {
  const { request, parts } = plan;
  const word = uncounted(plan);
  const { locale, dice } = context;
  const say = d20Text[locale];
  const physical = parts.some((part) => part.kind === "ability" && ["力量", "敏捷"].includes(part.ability));
  return [
    request.advantage && request.disadvantage ? say.cancelled : "",
    physical && !request.disadvantage && wearsUnproficientArmour(card) ? say.armourReminder : "",
    word === undefined ? "" : say.uncounted(briefReason(word)),
    ...assumptions(parts, needsGame, locale),
    dice.exhausted ? rollWords[locale].extraDiceRanOut : "",
  ];
}

/** The whole reply. `after` is what the command has to add. */
export function showPlayed(
  played: Played,
  sheet: Sheet,
  after: readonly string[] = [],
): Pick<Reply, "text" | "briefer"> {
  const { plan, rounds } = played;
  const { locale } = sheet.context;
  const say = d20Text[locale];
  const headed = (reason: string): string =>
    phraseText[locale].noted(say.heading(sheet.who, titleOf(plan, locale)), reason === "" ? [] : [reason]);
  const finish = (lines: readonly string[]): string =>
    [...lines, ...notesOn(plan, sheet), ...after].filter((line) => line !== "").join("\n");
  const [first] = rounds;
  const heading = headed(plan.request.reason);
  const text = finish(
    first !== undefined && rounds.length === 1
      ? showSingle(played, first, heading, locale)
      : showSeveral(played, heading, false, locale),
  );
  if (text.length <= ALWAYS_FITS) return { text };
  const brief = showSeveral(played, headed(briefReason(plan.request.reason)), true, locale);
  return { text, briefer: [finish([...brief, rollWords[locale].detailLeftOut])] };
}

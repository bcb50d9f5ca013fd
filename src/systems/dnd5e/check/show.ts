import { sumBy } from "es-toolkit/math";
import { ALWAYS_FITS, briefReason } from "../../../core/brief.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { type Reply, withWarnings } from "../../../core/reply.ts";
import { spaced } from "../../../core/slash.ts";
import { toneOf, withView } from "../../../core/view.ts";
import { percent } from "../../../odds/figures.ts";
import { fold } from "../../../text/fold.ts";
import { type Span, strong } from "../../../text/spans.ts";
import { isTraining } from "../card/bonuses.ts";
import { showBuffs } from "../card/buffs.ts";
import { bearingsLine } from "../fight/bearings.ts";
import { fails } from "../rules/judge.ts";
import { nameIn, type Sheet } from "../sheet.ts";
import { damageMarks, workingMarks } from "./marks.ts";
import { d20Text } from "./messages.ts";
import { type Plan, wearsUnproficientArmour } from "./plan.ts";
import type { Played, Round } from "./play.ts";
import { BONUS_WORD, PROFICIENCY_WORD } from "./words.ts";
import { assumptions, showAddends, showDropping, showParts } from "./working.ts";

/** What the roll is called: `Stealth check`, `WIS save`. */
export function titleOf({ request }: Plan, voice: Voice): string {
  const { kind, skill, ability, style, damageTaken } = request;
  if (kind === "death") return voice.say(d20Text.titles.death);
  if (kind === "concentration") {
    return damageTaken === undefined
      ? voice.say(d20Text.titles.concentration)
      : voice.say(d20Text.titles.concentrationAfter, { damage: damageTaken });
  }
  if (request.weapon !== undefined) return voice.say(d20Text.titles.attack, { name: request.weapon });
  if (kind === "attack" && style !== undefined) return voice.say(d20Text.titles[style]);
  const name = kind === "check" ? (skill ?? ability) : ability;
  return name === undefined
    ? voice.say(d20Text.bareTitles[kind])
    : voice.say(d20Text.titles[kind], { name: nameIn(voice, name) });
}

function showD20({ edge, faces, face }: Round, voice: Voice): string {
  if (edge === "plain") return String(face);
  return voice.say(d20Text.edges[edge]) + showDropping(faces, 1 - faces.indexOf(face));
}

function showWorking(round: Round, { parts }: Plan, voice: Voice): string {
  const added = showParts(parts, voice) + showAddends(round.extras, voice);
  const die = added === "" && round.edge === "plain" ? "D20" : showD20(round, voice);
  return `${die}${added} = ${round.total}`;
}

function verdictOf({ verdict }: Round, { request }: Plan, voice: Voice): string {
  if (verdict === undefined) return "";
  if (request.kind !== "attack") return voice.say(d20Text.verdicts[verdict]);
  return request.critical && verdict === "success"
    ? voice.say(d20Text.forcedCritical)
    : voice.say(d20Text.attackVerdicts[verdict]);
}

function showTarget({ plan, chances, rounds }: Played, round: Round, verdict: string, voice: Voice): string {
  if (plan.target === undefined || plan.hidesChance) return verdict && labelled(voice, plan.against ?? "", verdict);
  const attack = plan.request.kind === "attack";
  const chance =
    chances === undefined
      ? voice.say(d20Text.noChance)
      : voice.say(attack ? d20Text.hitChance : d20Text.passChance, {
          chance: percent(chances[round.edge]),
          several: rounds.length > 1,
        });
  return noted(voice, labelled(voice, spaced(plan.against, attack ? "AC" : "DC", plan.target), verdict), [chance]);
}

function showDamage({ damage, verdict }: Round, plan: Plan, voice: Voice): string {
  if (damage === undefined) return "";
  const terms = showAddends(damage.addends, voice) + showParts(plan.damageParts, voice);
  const sum = damage.sum < 0 ? voice.say(d20Text.raisedToZero, { sum: damage.sum }) : damage.sum;
  const label = voice.say(d20Text.damage, { unsure: verdict === undefined, doubled: damage.critical });
  return labelled(voice, label, `${terms.replace(/^ (?:\+ |(-) )/, "$1")} = ${sum}`);
}

/** What is left of the damage that a save was made against. */
function damageAfter({ verdict }: Round, { request: { kind, damageTaken } }: Plan): number | undefined {
  if (kind !== "save" || damageTaken === undefined) return undefined;
  return fails(verdict) ? damageTaken : Math.floor(damageTaken / 2);
}

function showDamageTaken(round: Round, plan: Plan, voice: Voice): string {
  const damage = damageAfter(round, plan);
  const whole = plan.request.damageTaken ?? 0;
  return damage === undefined
    ? ""
    : voice.say(fails(round.verdict) ? d20Text.takesAll : d20Text.takesHalf, { damage, whole });
}

function showSingle(played: Played, round: Round, heading: string, voice: Voice): string[] {
  const { plan } = played;
  return [
    labelled(voice, heading, showWorking(round, plan, voice)),
    showTarget(played, round, verdictOf(round, plan, voice), voice),
    showDamage(round, plan, voice),
    showDamageTaken(round, plan, voice),
    round.karmic ? voice.say(d20Text.karmicNote, { cancelled: plan.request.disadvantage }) : "",
  ];
}

function showKarma(chance: string | undefined, voice: Voice): string {
  return chance === undefined ? voice.say(d20Text.karmic) : voice.say(d20Text.karmicChance, { chance });
}

function showRound(played: Played, round: Round, brief: boolean, voice: Voice): string {
  const { plan, chances } = played;
  const result = `${brief ? round.total : showWorking(round, plan, voice)} ${verdictOf(round, plan, voice)}`.trimEnd();
  const chance = brief || chances === undefined ? undefined : percent(chances[round.edge]);
  const line = round.karmic ? noted(voice, result, [showKarma(chance, voice)]) : result;
  const taken = showDamageTaken(round, plan, voice);
  if (round.damage === undefined) return taken === "" ? line : `${line}\n  ${taken}`;
  return brief ? `${line} → ${round.damage.total}` : `${line}\n  ${showDamage(round, plan, voice)}`;
}

/** Each roll with its verdict, on one line. */
export function showBriefly(played: Played, voice: Voice): string {
  return played.rounds.map((round) => showRound(played, round, false, voice)).join(" ");
}

function showSeveral(played: Played, heading: string, brief: boolean, voice: Voice): string[] {
  const { plan, rounds } = played;
  const usual = rounds.find(({ karmic }) => !karmic) ?? rounds[0];
  const passes = rounds.filter(({ verdict }) => !fails(verdict)).length;
  const tally = voice.say(plan.request.kind === "attack" ? d20Text.hitTally : d20Text.passTally, {
    passes,
    rounds: rounds.length,
  });
  const judged = plan.target !== undefined && usual !== undefined;
  const damage = sumBy(rounds, (round) => round.damage?.total ?? 0);
  return [
    heading,
    ...rounds.map((round, index) => labelled(voice, `#${index + 1}`, showRound(played, round, brief, voice))),
    judged ? showTarget(played, usual, tally, voice) : "",
    judged && passes > 0 && plan.request.damage.length > 0 ? voice.say(d20Text.totalDamage, { damage }) : "",
  ];
}

/** A word of the reason that a reader would take for a part of the total. With a bonus given, it is that bonus's name. */
function uncounted({ request, parts }: Plan): string | undefined {
  if (request.extras.length > 0) return undefined;
  const reason = fold(request.reason);
  const untrained = parts.every(({ kind }) => !isTraining(kind));
  return (BONUS_WORD.exec(reason) ?? (untrained ? PROFICIENCY_WORD.exec(reason) : null))?.[0];
}

function notesOn(plan: Plan, { card, needsGame, context }: Sheet): string[] {
  const { request, parts } = plan;
  const { voice, dice } = context;
  const physical = parts.some((part) => part.kind === "ability" && ["力量", "敏捷"].includes(part.ability));
  return [
    ...bearingsLine(plan.bearings, voice),
    request.advantage && request.disadvantage ? voice.say(d20Text.cancelled) : "",
    physical && !request.disadvantage && wearsUnproficientArmour(card) ? voice.say(d20Text.armourReminder) : "",
    showBuffs(card, voice, plan.buffs) ?? "",
    request.setAside ? voice.say(d20Text.setAside, { name: request.weapon ?? "" }) : "",
    ...assumptions(parts, needsGame, voice),
    dice.exhausted ? rollWords(voice).extraDiceRanOut : "",
  ];
}

export function marksOf({ plan, rounds }: Played, voice: Voice): Span[][] {
  return rounds.flatMap((round) => [
    workingMarks(round, showWorking(round, plan, voice)),
    [strong(verdictOf(round, plan, voice))],
    round.damage === undefined ? [] : damageMarks(round.damage, showDamage(round, plan, voice)),
  ]);
}

/** The whole reply. `after` is what the command has to add. */
export function showPlayed(played: Played, sheet: Sheet, after: readonly string[] = []): Reply {
  const { plan, rounds } = played;
  const { voice } = sheet.context;
  const headed = (reason: string): string =>
    noted(
      voice,
      voice.say(d20Text.heading, { who: sheet.who, title: titleOf(plan, voice) }),
      reason === "" ? [] : [reason],
    );
  const finish = (lines: readonly string[]): string =>
    [...lines, ...notesOn(plan, sheet), ...after].filter((line) => line !== "").join("\n");
  const [first] = rounds;
  const heading = headed(plan.request.reason);
  const text = finish(
    first !== undefined && rounds.length === 1
      ? showSingle(played, first, heading, voice)
      : showSeveral(played, heading, false, voice),
  );
  const word = uncounted(plan);
  const warning = word && voice.say(d20Text.uncounted, { word: briefReason(word) });
  const reply = withView({ text }, { title: heading, tone: toneOf(played.checks), marks: marksOf(played, voice) });
  if (text.length <= ALWAYS_FITS) return withWarnings(reply, warning);
  const brief = showSeveral(played, headed(briefReason(plan.request.reason)), true, voice);
  return withWarnings({ ...reply, briefer: [finish([...brief, rollWords(voice).detailLeftOut])] }, warning);
}

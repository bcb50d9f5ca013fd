import { sumBy } from "es-toolkit/math";
import { CHECK_LEVELS } from "../../core/command.ts";
import { levelNames } from "../../core/messages/levels.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { clip } from "../../text/clip.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import { logText } from "./messages.ts";
import { diceRolled, type PlacedCheck, type Standing } from "./standings.ts";
import { recapText } from "./story-messages.ts";

const LONGEST_SUBJECT = 24;
const MOST_SKILLS = 8;
const FAILURE = CHECK_LEVELS.indexOf("failure");

type Owned<Item> = Item & { readonly name: string };

function subjectOf(text: string): string {
  return clip(singleSpaced(text), LONGEST_SUBJECT);
}

/** Lower is better. Within a level the margin decides, which serves games that roll under and games that roll over. */
function compareChecks(a: PlacedCheck, b: PlacedCheck): number {
  const margin = ({ roll, target }: PlacedCheck): number => Math.abs((roll ?? 0) - (target ?? roll ?? 0));
  const rank = CHECK_LEVELS.indexOf(a.level);
  return rank - CHECK_LEVELS.indexOf(b.level) || (margin(a) - margin(b)) * (rank < FAILURE ? -1 : 1);
}

function showCheck({ name, skill, typed, roll, target, level }: Owned<PlacedCheck>, voice: Voice): string {
  const figures = roll === undefined ? [] : [target === undefined ? roll : `${roll}/${target}`];
  return [name, subjectOf(skill ?? typed), ...figures, voice.pick(levelNames[level])]
    .filter((part) => part !== "")
    .join(" ");
}

/** The best success and the worst failure, or at a table that made no checks, the extremes of its usual die. */
export function highlights(everyone: readonly Standing[], usualDie: number, voice: Voice): string[] {
  const checks = everyone
    .flatMap(({ name, checks }) => checks.map((check) => ({ ...check, name })))
    .sort(compareChecks);
  const [best, worst] = [checks[0], checks.at(-1)];
  if (best !== undefined && worst !== undefined) {
    const succeeded = ({ level }: PlacedCheck): boolean => CHECK_LEVELS.indexOf(level) < FAILURE;
    return [
      ...(succeeded(best) ? [voice.say(recapText.best, { roll: showCheck(best, voice) })] : []),
      ...(!succeeded(worst) ? [voice.say(recapText.worst, { roll: showCheck(worst, voice) })] : []),
    ];
  }
  const singles = everyone
    .flatMap(({ name, singles }) => singles.map((single) => ({ ...single, name })))
    .filter(({ sides }) => sides === usualDie)
    .sort((a, b) => b.face - a.face);
  const [highest, lowest] = [singles[0], singles.at(-1)];
  if (highest === undefined || lowest === undefined || highest === lowest) return [];
  return [
    voice.say(recapText.highest, { ...highest, typed: subjectOf(highest.typed) }),
    voice.say(recapText.lowest, { ...lowest, typed: subjectOf(lowest.typed) }),
  ];
}

function losses({ changes }: Standing, voice: Voice): string[] {
  return (["SAN", "HP"] as const).flatMap((pool) => {
    const lost = sumBy(changes, ({ kind, from, to }) => (kind === pool ? Math.max(0, from - to) : 0));
    return lost === 0 ? [] : voice.say(recapText.lost, { pool, lost });
  });
}

function growth({ changes }: Standing, voice: Voice): string[] {
  const gains = new Map<string, number>();
  for (const { skill, from, to } of changes)
    if (skill !== undefined) gains.set(skill, (gains.get(skill) ?? 0) + to - from);
  const grown = [...gains].filter(([, gain]) => gain > 0).map(([skill, gain]) => `${skill} +${gain}`);
  const skills = grown.length > MOST_SKILLS ? [...grown.slice(0, MOST_SKILLS), "…"] : grown;
  return skills.length === 0 ? [] : [voice.say(recapText.grew, { skills })];
}

export function recapOf(standing: Standing, voice: Voice): string[] {
  const { name, levels } = standing;
  const between = voice.say(logText.betweenCounts);
  const counts = CHECK_LEVELS.flatMap((level) =>
    levels.has(level) ? [`${voice.pick(levelNames[level])} ${levels.get(level)}`] : [],
  );
  const dice = diceRolled(standing);
  const rolled = counts.length === 0 && dice > 0 ? voice.say(recapText.rolled, { dice }) : counts.join(between);
  const [first, ...rest] = [rolled, losses(standing, voice).join(between), ...growth(standing, voice)].filter(
    (part) => part !== "",
  );
  return first === undefined ? [] : [labelled(voice, name, first), ...rest.map((line) => `  ${line}`)];
}

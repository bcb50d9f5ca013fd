import { diceMarks, naturalMark } from "../../../dice/marks.ts";
import { equalTo, markUp, type Span } from "../../../text/spans.ts";
import type { RolledAddend } from "../rules/addends.ts";
import type { D20Roll, DamageRoll } from "../rules/roll.ts";

function addendMarks(addends: readonly RolledAddend[]): Span[][] {
  return addends.flatMap(({ outcome }) => diceMarks(outcome));
}

function edgeMarks({ faces, face }: D20Roll): Span[] {
  const kept = faces.indexOf(face);
  return faces.flatMap((each, index): Span[] => [
    { text: index === 0 ? "[" : ", " },
    index === kept ? { text: String(each), mark: naturalMark(each) } : { text: `(${each})`, mark: "dropped" },
  ]);
}

/** The marks for a d20's `working`, which starts with the die and ends with the total. */
export function workingMarks(roll: D20Roll, working: string): Span[] {
  const { edge, face, extras, total } = roll;
  const natural = naturalMark(face);
  const rest = [...addendMarks(extras), equalTo(total)];
  if (edge !== "plain") return markUp(working, [edgeMarks(roll), ...rest]);
  const die = String(face);
  if (working.startsWith(die)) return [{ text: die, mark: natural }, ...markUp(working.slice(die.length), rest)];
  return markUp(working, [[{ text: die, mark: natural ?? "strong" }]]);
}

export function damageMarks({ addends, total }: DamageRoll, line: string): Span[] {
  return markUp(line, [...addendMarks(addends), equalTo(total)]);
}

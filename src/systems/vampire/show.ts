import type { Voice } from "../../core/messages/voice.ts";
import { spaced } from "../../core/slash.ts";
import { against, showFaces } from "../outcomes/index.ts";
import { vampireText as text } from "./messages.ts";
import { asLoss, asWin, type Pool, type Roll } from "./rules.ts";

export function describe({ size, hunger, difficulty }: Pool, voice: Voice): string {
  return against(voice.say(text.pool, { size, hunger }), difficulty, voice);
}

export function showDice({ ordinary, hunger, replaced = [] }: Roll, _pool: Pool, voice: Voice): string {
  const faces = ordinary.map((face, at) => {
    const before = replaced.find(({ place }) => place === at);
    return before === undefined ? face : `${before.face}→${face}`;
  });
  return spaced(
    faces.length > 0 && showFaces(faces),
    hunger.length > 0 && voice.say(text.hungerDice, { faces: showFaces(hunger) }),
  );
}

/** A roll with no difficulty says what is out of the ordinary about winning or losing with it. */
export function notes(roll: Roll, _pool: Pool, voice: Voice): string[] {
  const cost = roll.replaced === undefined ? [] : [voice.say(text.reroll.cost)];
  if (roll.outcome !== undefined) return cost;
  const [won, lost] = [asWin(roll), asLoss(roll)];
  return [
    ...(won === "success" ? [] : [voice.say(text.ifWon, { outcome: voice.say(text.outcomes[won]) })]),
    ...(lost === "failure" ? [] : [voice.say(text.ifLost, { outcome: voice.say(text.outcomes[lost]) })]),
    ...cost,
  ];
}

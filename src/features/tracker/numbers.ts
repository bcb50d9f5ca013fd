import { refusal } from "../../core/refusal.ts";
import { fold } from "../../text/fold.ts";
import type { Numbers } from "./combatant.ts";
import { initiativeText } from "./messages/initiative.ts";

const NUMBER = /(?<![a-z])(?:(hp|生命值?|血量)|ac|armou?r|护甲(?:等级)?) ?(?:[:=] ?)?(\d{1,5})(?![\dd])/g;

function replaceNumbers(text: string, replace: (found: RegExpExecArray) => string): string {
  let [result, at] = ["", 0];
  for (const found of fold(text).matchAll(NUMBER)) {
    result += text.slice(at, found.index) + replace(found);
    at = found.index + found[0].length;
  }
  return result + text.slice(at);
}

/** Takes the `hp15 ac13` out of an entry. */
export function takeNumbers(text: string): { readonly rest: string; readonly numbers: Numbers | undefined } {
  let numbers: Numbers | undefined;
  const rest = replaceNumbers(text, ([, hp, digits]) => {
    const key = hp === undefined ? "defence" : "hp";
    if (numbers?.[key] !== undefined) throw refusal(initiativeText.badNumbers);
    numbers = { ...numbers, [key]: Number(digits) };
    return " ";
  });
  return { rest, numbers };
}

/** The command as a log may keep it. */
export function maskNumbers(text: string): string {
  return replaceNumbers(text, ([whole]) => whole.replace(/\d/g, "").concat("?"));
}

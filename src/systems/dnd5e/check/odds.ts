import { phraseText } from "../../../core/messages/punctuation.ts";
import { refusal } from "../../../core/refusal.ts";
import { checkOddsText, oddsText } from "../../../features/odds/messages.ts";
import { explainingFaults } from "../../../features/odds/query.ts";
import { percent } from "../../../odds/figures.ts";
import { chancesOf } from "../rules/chance.ts";
import type { Sheet } from "../sheet.ts";
import { d20Text } from "./messages.ts";
import { planRoll } from "./plan.ts";
import { readRequest } from "./read-request.ts";
import type { RollKind } from "./request.ts";
import { titleOf } from "./show.ts";
import { assumptions, showParts } from "./working.ts";

const EDGES = ["plain", "advantage", "disadvantage"] as const;

/** The chance of a D20 check, save or attack: plain, with advantage and with disadvantage. */
export function d20CheckOdds(text: string, kind: RollKind, sheet: Sheet): string[] {
  const { locale } = sheet.context;
  const say = checkOddsText[locale];
  const plan = planRoll(readRequest(text, kind, sheet.card), sheet);
  const { request, target, parts, extras } = plan;
  const attack = request.kind === "attack";
  if (target === undefined) throw refusal(checkOddsText, (words) => (attack ? words.needsAc : words.needsDc));
  const chances = explainingFaults(() => chancesOf(plan));
  if (chances === undefined) throw refusal(oddsText, (words) => words.tooCostly);
  const added = extras.map(({ sign, label }) => `${sign === 1 ? " + " : " - "}${label}`).join("");
  return [
    say.d20Heading(d20Text[locale].heading(sheet.who, titleOf(plan, locale)), attack),
    say.against(`d20${showParts(parts, locale)}${added}`, `${attack ? "AC" : "DC"} ${target}`),
    ...EDGES.map((edge) => phraseText[locale].labelled(say.edges[edge], percent(chances[edge]))),
    ...(request.rounds > 1 ? [say.eachRound(request.rounds)] : []),
    ...(plan.naturals ? [say.naturals] : []),
    ...assumptions(parts, sheet.needsGame, locale),
  ];
}

import { blankCard } from "../../cards/card.ts";
import { defineCommand, type Outcome } from "../../core/command.ts";
import { type Context, type Origin, type Reads, slotsOf } from "../../core/context.ts";
import type { InitiativeBonus } from "../../core/game-system.ts";
import { rollWords } from "../../core/messages/dice.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { notationOptions } from "../../core/notation.ts";
import { type Player, playerOf, subjectOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { COMBAT } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { asCard } from "../../core/view.ts";
import type { Dice } from "../../dice/dice.ts";
import { evaluate } from "../../dice/evaluate.ts";
import { rollMarks } from "../../dice/marks.ts";
import { parse } from "../../dice/parse.ts";
import { rehearsed } from "../../dice/rehearse.ts";
import { render } from "../../dice/render.ts";
import type { Notation } from "../../dice/syntax.ts";
import { nameKey } from "../../text/fold.ts";
import { signed } from "../../text/signed.ts";
import type { Span } from "../../text/spans.ts";
import { listNonPlayers, nonPlayerSlots, savedNames, savedNonPlayer } from "../npc/index.ts";
import { newNonPlayer, readyCard } from "./combatant.ts";
import { type Arrival, arrivalReads, join, unlessFighting } from "./join.ts";
import { checkedScore } from "./limits.ts";
import { edgeChoices, initiativeLabels, initiativeText } from "./messages/initiative.ts";
import { identityOf, namer, requireEachOnce } from "./names.ts";
import { maskNumbers } from "./numbers.ts";
import { MOST_ENTRIES, type TrackerEntry } from "./order.ts";
import { filledRequest, type Request, readRequests } from "./read-initiative.ts";
import { orderOf, saveOrder } from "./records.ts";
import { listing, showBriefly } from "./show.ts";

const LARGEST_NUMBER = 99_999;
const MOST_OFFERED = 3;

interface Plan {
  readonly who: Omit<TrackerEntry, "score">;
  readonly notation: Notation;
  readonly note: string | undefined;
}

type Roller = Pick<Player, "card" | "name">;

/** A player with no card is read as having a blank one, so that the game can say what is missing. */
function bonusOf({ catalogue, settings }: Context, { card, name }: Roller): InitiativeBonus | undefined {
  const system = card === undefined ? settings.system : catalogue.system(card.game);
  return system?.initiative?.(card ?? blankCard("", system.card), name);
}

function rollOf(context: Context, { die, value }: Request, player: Roller, own: boolean): Omit<Plan, "who"> {
  if (value !== undefined) {
    const source = /^[-+]/.test(value) ? die + value : value;
    return { notation: parse(source, notationOptions(context, player.card)), note: undefined };
  }
  const bonus = own ? bonusOf(context, player) : undefined;
  const source = bonus?.modifier === undefined ? die : die + signed(bonus.modifier);
  return { notation: parse(source), note: bonus?.note?.(context.voice) };
}

/** A name that is only part of a saved one joins with no numbers, which would otherwise show at the first attack. */
function nearlySaved({ records, place, voice }: Context, typed: string): string | undefined {
  const key = nameKey(typed);
  const names = listNonPlayers(records, place).map(({ name }) => name);
  const near = names.filter((name) => nameKey(name).includes(key)).slice(0, MOST_OFFERED);
  return near.length === 0 || key.length < 2 ? undefined : voice.say(initiativeText.notSaved, { name: typed, near });
}

function plansOf(context: Context, requests: readonly Request[]): Plan[] {
  const parts = requests.map((request) => {
    const { name, person, value, count } = request;
    const player = (value === undefined && name === undefined ? subjectOf : playerOf)(context, person);
    const own = name === undefined || (count === undefined && nameKey(name) === nameKey(player.name));
    return { request, player, own };
  });
  const players = parts.flatMap(({ player, own }) => (own ? [player] : []));
  requireEachOnce(players);
  const namesFor = namer(players, orderOf(context).entries);
  return parts.flatMap(({ request, player, own }) => {
    const { name: typed = "", nameIsExact, count, numbers } = request;
    if (numbers !== undefined && (own || numbers.hp === 0)) throw refusal(initiativeText.badNumbers);
    const saved = own ? undefined : savedNonPlayer(context, typed);
    const roll = rollOf(context, request, saved ? { card: saved, name: typed } : player, own || saved !== undefined);
    const identity = identityOf(player);
    if (own) return [{ ...roll, who: identity }];
    const npc = (saved ?? numbers) && newNonPlayer(context, readyCard(context, saved, numbers));
    return namesFor(nameIsExact ? typed : context.unread.name(typed), count).map((name) => ({
      ...roll,
      note: roll.note ?? (npc ? undefined : nearlySaved(context, typed)),
      who: { name, player: identity.player, npc: numbers ? npc : unlessFighting(context, name, npc) },
    }));
  });
}

function arrive({ who, notation }: Plan, dice: Dice, voice: Voice): Arrival & { readonly marks: Span[][] } {
  const rolled = evaluate(notation, dice);
  const working = notation.root.kind === "constant" ? `${rolled.total}` : render(rolled, rollWords(voice));
  return {
    entry: { ...who, score: checkedScore(rolled.total) },
    line: labelled(voice, who.name, working),
    marks: notation.root.kind === "constant" ? [] : rollMarks(rolled, rollWords(voice)),
  };
}

function runInitiative(requests: readonly Request[], context: Context): Outcome {
  const { voice } = context;
  const plans = plansOf(context, requests);
  const { arrivals, order, lines } = rehearsed(context.dice, (dice) => {
    const rolled = plans.map((plan) => arrive(plan, dice, voice));
    return { arrivals: rolled, ...join(context, rolled) };
  });
  const brief = arrivals.map(({ entry }) => showBriefly(entry, voice));
  const notes = [...new Set(plans.flatMap(({ note }) => note ?? []))];
  const reply = listing(voice.say(initiativeText.heading), lines, brief, notes, voice);
  return {
    reply: asCard(
      reply,
      "neutral",
      arrivals.flatMap(({ marks }) => marks),
    ),
    changes: saveOrder(context, order),
  };
}

function spellValue(fixed: number | undefined, modifier: number | undefined): string {
  return `${fixed ?? ""}${modifier === undefined ? "" : signed(modifier)}`;
}

export const initiative = defineCommand<readonly Request[]>({
  words: ["ri"],
  family: "init",
  section: COMBAT,
  help: initiativeText.help,
  slash: [
    slashForm({
      name: "ri",
      label: initiativeLabels.command,
      options: {
        modifier: { type: "integer", label: initiativeLabels.modifier },
        roll: { type: "choice", label: initiativeLabels.roll, choices: edgeChoices },
        name: { type: "text", label: initiativeLabels.name, suggest: savedNames },
        count: { type: "integer", label: initiativeLabels.count, min: 1, max: MOST_ENTRIES },
        fixed: { type: "integer", label: initiativeLabels.fixed, min: 0 },
        player: { type: "player", label: initiativeLabels.player },
        hp: { type: "integer", label: initiativeLabels.hp, min: 1, max: LARGEST_NUMBER },
        ac: { type: "integer", label: initiativeLabels.ac, min: 0, max: LARGEST_NUMBER },
      },
      toText: ({ modifier, roll, name, count, fixed, player, hp, ac }): string =>
        spaced(
          ".ri",
          roll,
          spellValue(fixed, modifier),
          count && `${count}#`,
          name,
          player,
          hp && `hp${hp}`,
          ac !== undefined && `ac${ac}`,
        ),
      toArgs: ({ modifier, roll, name, count, fixed, player, hp, ac }, mentions): Request[] => [
        {
          ...filledRequest(spaced(roll, spellValue(fixed, modifier), player), name, count, mentions),
          numbers: (hp ?? ac) === undefined ? undefined : { hp, defence: ac },
        },
      ],
    }),
  ],
  joins: true,
  takesMentions: true,
  usesCard: true,
  parse: readRequests,
  masked: maskNumbers,
  reads(requests: readonly Request[], origin: Origin): Reads {
    const names = requests.flatMap(({ name }) => name ?? []);
    const list = names.length === 0 ? [] : nonPlayerSlots(origin.place);
    return { slots: slotsOf(arrivalReads(origin, names), { slots: list }) };
  },
  run: runInitiative,
});

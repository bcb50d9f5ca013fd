import type { Card } from "../../../cards/card.ts";
import { MAXIMUM } from "../../../cards/limits.ts";
import { lookUp } from "../../../cards/values.ts";
import { displayName, HP, termByKey, termsOf } from "../../../cards/vocabulary.ts";
import type { Context } from "../../../core/context.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { seats } from "../../../core/records/seat.ts";
import type { Person } from "../../../core/reply.ts";
import { showValue } from "../../../features/sheet/index.ts";
import { loadMembers, teamReads, teamsOf, titleOf } from "../../../features/team/index.ts";
import type { Party, PartyCell, PartyRow } from "./shapes.ts";

const MOST_MEMBERS = 24;

/** Everyone who has used a card of this game here. */
function seated({ records, scopes, settings }: Context): Person[] {
  const held = scopes.flatMap((scope) => records.list(seats.under(scope)));
  const ids = held.flatMap(({ slot, value }) =>
    value.cards[settings.system.seat] ? decodeURIComponent(slot.key.slice(slot.key.lastIndexOf("/") + 1)) : [],
  );
  return [...new Set(ids)].map((id) => ({ id, name: "" }));
}

/** The figure that `.st show` gives, so that the page and the chat cannot disagree. */
function cellOf(card: Card, name: string, voice: Voice): PartyCell {
  const found = lookUp(card, name);
  if (found?.source === "base" && card.rules.sheet?.value?.(card, found.name, voice) === undefined)
    return { text: String(found.value), base: true };
  const shown = showValue(card, name, voice) ?? "";
  const label = `${displayName(card.rules, found?.name ?? name, voice)} `;
  return { text: shown.startsWith(label) ? shown.slice(label.length) : shown };
}

function sectionsOf(cards: readonly Card[], voice: Voice): Party["sections"] {
  const [first] = cards;
  if (first === undefined) return [];
  const terms = termsOf(first.rules).filter(({ name }) => !name.endsWith(MAXIMUM));
  const ownNames = cards.flatMap((card) => [...card.values.keys()].filter((name) => !termByKey(card.rules, name)));
  const own = [...new Set(ownNames)].map((name) => ({
    name,
    english: "",
    aliases: [],
    kind: "skill",
    base: undefined,
  }));
  return (["other", "characteristic", "skill"] as const).map((kind) => {
    const inOrder = [...terms, ...own].filter((term) => term.kind === kind);
    const rows = inOrder
      .toSorted((a, b) => Number(b.name === HP) - Number(a.name === HP))
      .map(({ name, english, aliases, base }): PartyRow => {
        const isTrained = (card: Card): boolean =>
          card.proficiencies.has(name) || (card.values.get(name) ?? base) !== base;
        return {
          name: displayName(first.rules, name, voice),
          aliases: [name, english, ...aliases],
          untrained: kind === "skill" && !cards.some(isTrained),
          cells: cards.map((card) => cellOf(card, name, voice)),
        };
      });
    return { kind, rows: rows.filter(({ cells }) => cells.some(({ text }) => text !== "")) };
  });
}

/** `asked` is a team's position. Unless it says otherwise, the first team is shown if there is one. */
export function partyOf(context: Context, asked: number): Party {
  const { records, scopes, voice, settings } = context;
  records.need(teamReads(context));
  const teams = teamsOf(context);
  const team = teams[asked];
  if (team === undefined) records.need({ ranges: scopes.map((scope) => seats.under(scope)) });
  const people = team?.members ?? seated(context);
  const players = loadMembers(context, people.slice(0, MOST_MEMBERS));
  const shown = players.flatMap(({ card, loaned, name, ownName, id }) =>
    card && (!loaned || id === context.from.id) ? { card, name, id, player: ownName } : [],
  );
  const left = players.filter(({ id }) => !shown.some((member) => member.id === id));
  return {
    game: voice.say(settings.system.title),
    teams: teams.map((each) => titleOf(each, voice)),
    team: team === undefined ? -1 : asked,
    members: shown.map(({ name, player }) => ({ name, player })),
    sections: sectionsOf(
      shown.map(({ card }) => card),
      voice,
    ),
    onLoan: left.flatMap(({ card, ownName }) => (card ? ownName : [])),
    cardless: left.flatMap(({ card, ownName }) => (card ? [] : ownName)),
    more: people.length - players.length,
  };
}

import type { Card } from "../../../cards/card.ts";
import { layOut } from "../../../cards/layout/layout.ts";
import type { Cell, Item, Section } from "../../../cards/layout/shapes.ts";
import type { Context } from "../../../core/context.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { idsIn } from "../../../core/records/record.ts";
import { seats } from "../../../core/records/seat.ts";
import type { Person } from "../../../core/reply.ts";
import { loadMembers, teamReads, teamsOf, titleOf } from "../../../features/team/index.ts";
import type { Party, PartyRow } from "./shapes.ts";

const MOST_MEMBERS = 24;

/** Everyone who has used a card of this game here. */
function seated({ records, scopes, settings }: Context): Person[] {
  const held = scopes.flatMap((scope) => records.list(seats.under(scope)));
  const ids = held.flatMap(({ slot, value }) =>
    value.cards[settings.system.seat] ? (idsIn(slot.key).at(-1) ?? "") : [],
  );
  return [...new Set(ids)].map((id) => ({ id, name: "" }));
}

function held(cell: Cell | undefined): string {
  if (cell === undefined) return "";
  if (cell.stored === "") return cell.fallback ?? "";
  return cell.options?.find(([stored]) => stored === cell.stored)?.[1] ?? cell.stored;
}

function textOf({ cell, maximum, figure }: Item, { shape }: Section, card: Card): string {
  const value = held(cell);
  // On a list, the cell beside a figure holds only a part of it.
  if (figure !== undefined) return shape === "list" || value === "" ? figure : `${value} (${figure})`;
  if (value === "") return "";
  return held(maximum) === "" ? `${value}${card.buffs?.get(cell?.name ?? "") ?? ""}` : `${value}/${held(maximum)}`;
}

/** A pool's details, such as a major wound, get rows of their own once they hold something. */
function withDetails(item: Item): Item[] {
  const details = (item.details ?? []).filter(({ stored }) => stored !== "");
  return [item, ...details.map((cell) => ({ label: cell.label, cell }))];
}

/** The sheets that the players see, joined row by row. Saved rolls and notes do not line up, and are left out. */
function sectionsOf(cards: readonly Card[], voice: Voice): Party["sections"] {
  const sections = new Map<string, Map<string, PartyRow>>();
  for (const [column, card] of cards.entries()) {
    for (const section of layOut(card, voice).filter(({ shape }) => shape !== "rolls" && shape !== "notes")) {
      const rows = sections.get(section.title) ?? new Map<string, PartyRow>();
      sections.set(section.title, rows);
      for (const item of section.items.flatMap(withDetails)) {
        const { label: name, aliases = "", untrained } = item;
        const text = textOf(item, section, card);
        const isUnset = item.cell?.stored === "" && text === "0";
        const row: PartyRow = rows.get(name) ?? { name, aliases, cells: cards.map(() => ({ text: "" })) };
        row.cells[column] = untrained || isUnset ? { text, base: true } : { text };
        rows.set(name, row);
      }
    }
  }
  return [...sections].map(([title, rows]) => ({
    title,
    rows: [...rows.values()].filter(({ cells }) => cells.some(({ text }) => text !== "")),
  }));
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

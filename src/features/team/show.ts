import { HP } from "../../cards/vocabulary.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context, Reads } from "../../core/context.ts";
import { slotsOf } from "../../core/context.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { type Player, playerOf } from "../../core/player.ts";
import { accounts } from "../../core/records/account.ts";
import { seats } from "../../core/records/seat.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person, Reply } from "../../core/reply.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { showValue } from "../sheet/index.ts";
import { teamText } from "./messages.ts";
import type { Team } from "./records.ts";

const MOST_VALUES = 6;
const LONGEST_QUOTED = 24;

/** Members are not mentioned in the message, so their seats and cards take a second round trip. */
export function loadMembers(context: Context, members: readonly Person[], more: Reads = {}): Player[] {
  const slots = members.flatMap(({ id }) => [...context.scopes.map((scope) => seats.at(scope, id)), accounts.at(id)]);
  context.records.need({ ...more, slots: [...slots, ...slotsOf(more)] });
  return members.map((member) => playerOf(context, member));
}

export function titleOf({ name }: Team, voice: Voice): string {
  return name === "" ? voice.say(teamText.unnamed) : voice.say(teamText.named, { name });
}

export function showRoster(context: Context, team: Team): string {
  const names = loadMembers(context, team.members).map(({ name }) => name);
  return context.voice.say(teamText.roster, { team: titleOf(team, context.voice), count: names.length, names });
}

export function listTeams(context: Context, teams: readonly Team[]): string {
  if (teams.length === 0) throw refusal(teamText.none);
  const { voice } = context;
  return teams
    .map((team) => voice.say(teamText.listed, { team: titleOf(team, voice), count: team.members.length }))
    .join("\n");
}

/** Spaces part names too, but a name such as `Spot Hidden` keeps its own. */
function namesIn(text: string, isKnown: (name: string) => boolean): string[] {
  const names: string[] = [];
  for (const part of text.split(/[,，、;；]/)) {
    const words = part.split(" ").filter((word) => word !== "");
    while (words.length > 0) {
      const length = [4, 3, 2, 1].find((count) => isKnown(words.slice(0, count).join(" ")));
      if (length === undefined) throw refusal(teamText.noSuchValue, { name: clip(words.join(" "), LONGEST_QUOTED) });
      if (names.push(words.splice(0, length).join(" ")) > MOST_VALUES)
        throw refusal(teamText.tooManyValues, { most: MOST_VALUES });
    }
  }
  return names;
}

/** A line for each member, with the named values or else their hit points. */
export function showValues(context: Context, team: Team, text: string): string {
  const { voice } = context;
  const players = loadMembers(context, team.members);
  const shown = ({ card }: Player, name: string): string | undefined => card && showValue(card, name, voice);
  const names =
    text === "" ? [HP] : namesIn(text, (name) => players.some((player) => shown(player, name) !== undefined));
  const lines = players.map((player) => {
    const values = names.map((name) => shown(player, name) ?? (text === "" ? "" : "—"));
    return labelled(
      voice,
      player.name,
      player.card ? values.join(voice.say(teamText.betweenValues)) : voice.say(teamText.noCard),
    );
  });
  return [titleOf(team, voice), ...lines].join("\n");
}

export function callTeam(context: Context, team: Team, words: string): Reply {
  const { voice } = context;
  const pings = loadMembers(context, team.members).map(({ id, ownName }) => ({ id, name: ownName }));
  const heading = voice.say(teamText.calls, { caller: playerOf(context).name, team: titleOf(team, voice) });
  // The mentions come first, so that a name in the caller's own words cannot take a mention's place.
  return {
    text: `${pings.map(({ name }) => `@${name}`).join(" ")}\n${labelled(voice, heading, context.unread.reason(words))}`,
    pings,
  };
}

export function drawMembers(context: Context, team: Team, typed: string): Outcome {
  const left = loadMembers(context, team.members).map(({ name }) => name);
  const count = typed === "" ? 1 : Number(/^\d+$/.exec(fold(typed))?.[0]);
  if (!(count >= 1 && count <= left.length)) throw refusal(teamText.badCount, { most: left.length });
  const names = Array.from({ length: count }).flatMap(() =>
    left.splice(left.length > 1 ? context.dice.roll(left.length) - 1 : 0, 1),
  );
  return { reply: context.voice.say(teamText.drawn, { team: titleOf(team, context.voice), names }), faces: [] };
}

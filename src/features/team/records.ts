import * as v from "valibot";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { defineRecord, type Placement, type Slot } from "../../core/records/record.ts";
import type { Person } from "../../core/reply.ts";
import { nameKey } from "../../text/fold.ts";

const MembershipSchema = v.object({
  /** The team's name as it was first typed. The channel's unnamed team has an empty one. */
  team: v.string(),
  id: v.string(),
  name: v.string(),
  /** Members are listed and rolled for in this order. */
  rank: v.number(),
});

type Membership = v.InferOutput<typeof MembershipSchema>;

/** A team is only its memberships. Each is its member's own record, so `.forget me` takes them out of every team. */
export const memberships = defineRecord({
  kind: "team",
  format: 1,
  schema: MembershipSchema,
  place: ([channel, , owner]: [channel: string, team: string, user: string]): Placement => ({ channel, owner }),
});

export interface Member extends Person {
  readonly rank: number;
}

export interface Team {
  readonly name: string;
  readonly members: readonly Member[];
}

export function teamReads({ channel }: Origin): Reads {
  return { ranges: [memberships.under(channel)] };
}

export function membershipOf({ channel }: Origin, team: string, { id }: Person): Slot<Membership> {
  return memberships.at(channel, nameKey(team), id);
}

export function teamsOf({ channel, records }: Context): Team[] {
  const teams = new Map<string, { name: string; members: Member[] }>();
  const all = records.list(memberships.under(channel)).map(({ value }) => value);
  for (const { team: name, ...member } of all.sort((a, b) => a.rank - b.rank)) {
    const team = teams.get(nameKey(name)) ?? { name, members: [] };
    teams.set(nameKey(name), { ...team, members: [...team.members, member] });
  }
  return [...teams.values()];
}

export function findTeam(teams: readonly Team[], name: string): Team | undefined {
  return teams.find((team) => nameKey(team.name) === nameKey(name));
}

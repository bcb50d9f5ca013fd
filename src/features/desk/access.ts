import { DAY_MS, MINUTE_MS } from "../../core/durations.ts";
import type { Change, Records } from "../../core/records/record.ts";
import type { Person } from "../../core/reply.ts";
import { PASS_MINUTES } from "./code.ts";
import { type Access, accesses, type Pass, passes } from "./records.ts";

export const SESSION_DAYS = 7;
export const SESSION_LIFE_MS = SESSION_DAYS * DAY_MS;
const PASS_LIFE_MS = PASS_MINUTES * MINUTE_MS;
const MOST_SESSIONS = 10;

interface Moment {
  readonly records: Records;
  readonly now: number;
}

export function livePass({ records, now }: Moment, code: string | undefined): Pass | undefined {
  const pass = code === undefined ? undefined : records.get(passes.at(code));
  return pass !== undefined && pass.expiresAt > now ? pass : undefined;
}

export function liveSessions({ records, now }: Moment, id: string): Access["sessions"] {
  return records.get(accesses.at(id))?.sessions.filter(({ expiresAt }) => expiresAt > now) ?? [];
}

function putAccess(moment: Moment, { id, name }: Person, sessions: Access["sessions"], pass?: string): Change {
  const expiresAt = Math.max(moment.now + PASS_LIFE_MS, ...sessions.map((session) => session.expiresAt));
  return accesses.at(id).put({ name, pass, sessions, expiresAt });
}

/** Deletes the person's waiting pass, unless its code has since become someone else's. */
export function voidPass({ records }: Moment, id: string): Change[] {
  const code = records.get(accesses.at(id))?.pass;
  return code !== undefined && records.get(passes.at(code))?.person.id === id ? [passes.at(code).remove()] : [];
}

/** Gives the person a pass in place of any earlier one. */
export function issuePass(moment: Moment, person: Person, code: string, confirmed: boolean): Change[] {
  return [
    ...voidPass(moment, person.id),
    passes.at(code).put({ person, confirmed, expiresAt: moment.now + PASS_LIFE_MS }),
    putAccess(moment, person, liveSessions(moment, person.id), code),
  ];
}

/** Spends a pass on a session. One browser too many signs the oldest out. */
export function redeemPass(moment: Moment, person: Person, code: string, hash: string): Change[] {
  const sessions = [...liveSessions(moment, person.id), { hash, expiresAt: moment.now + SESSION_LIFE_MS }];
  return [passes.at(code).remove(), putAccess(moment, person, sessions.slice(-MOST_SESSIONS))];
}

export function dropSession(id: string, hash: string): Change {
  return accesses
    .at(id)
    .update((access) => access && { ...access, sessions: access.sessions.filter((each) => each.hash !== hash) });
}

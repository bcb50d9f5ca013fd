import type { Change, Records } from "../../core/records/record.ts";
import { type Standing, standings } from "../../core/records/standing.ts";
import { refusal } from "../../core/refusal.ts";
import { banText } from "./messages/ban.ts";
import { type Subject, spellSubject } from "./subjects.ts";

export const MOST_STANDINGS = 1000;

export interface Ruling {
  readonly subjects: readonly Subject[];
  /** Undefined takes away whatever standing they have. */
  readonly standing: Standing["standing"] | undefined;
  readonly reason: string;
}

interface Circumstances {
  /** It must hold all of `standings`. */
  readonly records: Records;
  readonly superusers: ReadonlySet<string>;
  readonly now: number;
}

function changeOne(
  subject: Subject,
  { standing, reason }: Ruling,
  { records, superusers, now }: Circumstances,
): Change {
  const { kind, id } = subject;
  const slot = standings.at(kind, id);
  if (standing === undefined) return slot.remove();
  const who = spellSubject(subject);
  if (kind === "person" && standing === "silenced") throw refusal(banText.onlyGroups, { who });
  if (kind === "person" && standing === "banned" && superusers.has(id)) throw refusal(banText.isSuperuser, { who });
  return slot.put({ kind, id, name: subject.name || (records.get(slot)?.name ?? ""), standing, reason, since: now });
}

/** The changes that make a ruling, for the chat and the page alike. It throws a refusal if any part cannot be made. */
export function changesFor(ruling: Ruling, circumstances: Circumstances): Change[] {
  const { records } = circumstances;
  const added = ruling.subjects.filter(({ kind, id }) => records.get(standings.at(kind, id)) === undefined);
  const total = records.list(standings.under()).length + added.length;
  if (ruling.standing !== undefined && added.length > 0 && total > MOST_STANDINGS)
    throw refusal(banText.full, { most: MOST_STANDINGS });
  return ruling.subjects.map((subject) => changeOne(subject, ruling, circumstances));
}

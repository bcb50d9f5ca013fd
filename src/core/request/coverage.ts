import type { Query, Row } from "../store/store.ts";

/** What one read has settled. Outside it, a record that did not come back may still exist. */
export interface Coverage {
  /** Whether the record came back, or is known not to exist. */
  hasKey(key: string): boolean;
  /** Whether the range was asked for, whole or in part. */
  hasRange(prefix: string): boolean;
  /** Whether another query could bring nothing new. */
  includes(other: Query): boolean;
}

function isAmong(wanted: unknown, asked: readonly unknown[]): boolean {
  return asked.some((each) => JSON.stringify(each) === JSON.stringify(wanted));
}

export function coverageOf(query: Query, rows: ReadonlyMap<string, Row>): Coverage {
  const { keys, exact = [], prefixes = [], owned = [], leaders = [], transcript, spoken } = query;
  const linksOf = (key: string): readonly string[] => rows.get(key)?.links ?? [];
  const asked = new Set([...keys, ...exact]);
  for (const key of keys) for (const link of linksOf(key)) asked.add(link);
  const isUnderPrefix = (key: string): boolean => prefixes.some((prefix) => key.startsWith(prefix));
  const hasKey = (key: string): boolean => asked.has(key) || rows.has(key) || isUnderPrefix(key);
  const hasRange = (prefix: string): boolean =>
    isUnderPrefix(prefix) || [...owned, ...leaders].some((part) => part.prefix === prefix);
  const includes = (other: Query): boolean =>
    other.keys.every((key) => hasKey(key) && linksOf(key).every(hasKey)) &&
    (other.prefixes ?? []).every(isUnderPrefix) &&
    (other.owned ?? []).every((wanted) => isAmong(wanted, owned)) &&
    (other.leaders ?? []).every((wanted) => isAmong(wanted, leaders)) &&
    (other.transcript === undefined || isAmong(other.transcript, [transcript])) &&
    (other.spoken === undefined || isAmong(other.spoken, [spoken]));
  return { hasKey, hasRange, includes };
}

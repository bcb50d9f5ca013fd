import type { Query, Row } from "./store.ts";

/** What one read has settled. Outside it, a record that did not come back may still exist. */
export interface Coverage {
  /** Whether the record came back, or is known not to exist. */
  hasKey(key: string): boolean;
  /** Whether the range was asked for, whole or in part. */
  hasRange(prefix: string): boolean;
}

export function coverageOf(query: Query, rows: ReadonlyMap<string, Row>): Coverage {
  const { keys, prefixes = [], owned = [], leaders = [] } = query;
  const linksOf = (key: string): readonly string[] => rows.get(key)?.links ?? [];
  const asked = new Set([...keys, ...keys.flatMap(linksOf)]);
  const isUnderPrefix = (key: string): boolean => prefixes.some((prefix) => key.startsWith(prefix));
  const hasKey = (key: string): boolean => rows.has(key) || asked.has(key) || isUnderPrefix(key);
  const hasRange = (prefix: string): boolean =>
    isUnderPrefix(prefix) || [...owned, ...leaders].some((part) => part.prefix === prefix);
  return { hasKey, hasRange };
}

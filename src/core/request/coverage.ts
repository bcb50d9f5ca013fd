import type { Query, Row } from "../store/store.ts";

function isAmong(wanted: unknown, asked: readonly unknown[] = []): boolean {
  return asked.some((each) => JSON.stringify(each) === JSON.stringify(wanted));
}

/** What one read has settled. Outside it, a record that did not come back may still exist. */
export class Coverage {
  readonly #query: Query;
  readonly #rows: ReadonlyMap<string, Row>;
  readonly #asked = new Set<string>();

  constructor(query: Query, rows: ReadonlyMap<string, Row>) {
    this.#query = query;
    this.#rows = rows;
    for (const key of query.keys) {
      this.#asked.add(key);
      for (const link of this.#linksOf(key)) this.#asked.add(link);
    }
    for (const key of query.exact ?? []) this.#asked.add(key);
  }

  /** Whether the record came back, or is known not to exist. */
  hasKey(key: string): boolean {
    return this.#asked.has(key) || this.#rows.has(key) || this.#isUnderPrefix(key);
  }

  /** Whether the range was asked for, whole or in part. */
  hasRange(prefix: string): boolean {
    const { owned = [], leaders = [] } = this.#query;
    return this.#isUnderPrefix(prefix) || [...owned, ...leaders].some((part) => part.prefix === prefix);
  }

  /** Whether another query could bring nothing new. */
  includes(other: Query): boolean {
    const { owned, leaders, transcript, spoken } = this.#query;
    return (
      other.keys.every((key) => this.hasKey(key) && this.#linksOf(key).every((link) => this.hasKey(link))) &&
      (other.prefixes ?? []).every((prefix) => this.#isUnderPrefix(prefix)) &&
      (other.owned ?? []).every((wanted) => isAmong(wanted, owned)) &&
      (other.leaders ?? []).every((wanted) => isAmong(wanted, leaders)) &&
      (other.transcript === undefined || isAmong(other.transcript, [transcript])) &&
      (other.spoken === undefined || isAmong(other.spoken, [spoken]))
    );
  }

  #linksOf(key: string): readonly string[] {
    return this.#rows.get(key)?.links ?? [];
  }

  #isUnderPrefix(key: string): boolean {
    return this.#query.prefixes?.some((prefix) => key.startsWith(prefix)) ?? false;
  }
}

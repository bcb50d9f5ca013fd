import type { LeadersQuery } from "../context.ts";
import type { Encoded } from "../records/record.ts";
import { LOG_KEYS, NO_TRANSCRIPT } from "./log-events.ts";
import { MemoryLogs } from "./memory-logs.ts";
import type { KeptReply, Loaded, OwnedQuery, Query, Row, Store, Write } from "./store.ts";
import { authorField } from "./store.ts";

type MemoryRow = Row & Pick<Encoded, "channel">;

/** The store of the library and the page. It keeps what has expired, since it lasts no longer than its program. */
export class MemoryStore implements Store {
  #rows = new Map<string, MemoryRow>();
  #logs = new MemoryLogs();
  #receipts = new Map<string, KeptReply | undefined>();

  async load({
    keys,
    exact,
    lone,
    prefixes = [],
    owned = [],
    leaders = [],
    transcript,
    spoken,
    receipt,
  }: Query): Promise<Loaded> {
    const linked = keys.flatMap((key) => this.#rows.get(key)?.links ?? []);
    return {
      rows: [
        ...(lone === undefined ? [...keys, ...linked, ...(exact ?? [])] : [lone]).flatMap(
          (key) => this.#rows.get(key) ?? [],
        ),
        ...prefixes.flatMap((prefix) => this.#under(prefix)),
        ...owned.flatMap((query) => this.#owned(query)),
        ...leaders.flatMap((query) => this.#leaders(query)),
      ].map((row) => this.#withTotals(row)),
      transcript: transcript === undefined ? NO_TRANSCRIPT : this.#logs.transcript(transcript),
      spokenIn: spoken && this.#logs.spokenIn(spoken),
      seen: receipt !== undefined && this.#receipts.has(receipt),
      keptReply: this.#receipts.get(receipt ?? "")?.reply,
    };
  }

  async commit(writes: readonly Write[]): Promise<"committed" | "conflict"> {
    const versions = new Map<string, number>();
    for (const write of writes) {
      if (write.type === "receipt" && this.#receipts.has(write.id)) return "conflict";
      if (write.type !== "put" && write.type !== "remove") continue;
      if ((versions.get(write.key) ?? this.#rows.get(write.key)?.version ?? 0) !== write.expected) return "conflict";
      versions.set(write.key, write.type === "put" ? write.version : 0);
    }
    for (const write of writes) this.#apply(write);
    return "committed";
  }

  #withTotals(row: MemoryRow): MemoryRow {
    if (!row.key.startsWith(LOG_KEYS)) return row;
    return { ...row, body: JSON.stringify({ ...JSON.parse(row.body), totals: this.#logs.totals(row.key) }) };
  }

  #under(prefix: string): MemoryRow[] {
    return [...this.#rows.values()].filter(({ key }) => key.startsWith(prefix));
  }

  #owned({ prefix, owner, account, limit }: OwnedQuery): MemoryRow[] {
    const { linked = [] }: { linked?: (string | null)[] } = JSON.parse(this.#rows.get(account)?.body ?? "{}");
    return this.#under(prefix)
      .filter((row) => row.owner === owner || linked.includes(row.owner))
      .reverse()
      .sort((a, b) => b.version - a.version)
      .slice(0, limit);
  }

  #leaders({ prefix, order, limit }: LeadersQuery): MemoryRow[] {
    const compare = (a: MemoryRow, b: MemoryRow): number => {
      const [first, second] = [JSON.parse(a.body), JSON.parse(b.body)];
      const differences = order.map(([field, direction]) => direction * (first[field] - second[field]));
      return differences.find((difference) => difference !== 0) ?? (a.key < b.key ? -1 : 1);
    };
    return this.#under(prefix).sort(compare).slice(0, limit);
  }

  #anonymise(prefix: string, person: string): void {
    for (const row of this.#under(prefix).filter(({ body }) => body.includes(authorField(person)))) {
      const record = JSON.parse(row.body.replaceAll(authorField(person), authorField("")));
      delete record.authors?.[person];
      this.#rows.set(row.key, { ...row, version: row.version + 1, body: JSON.stringify(record) });
    }
  }

  #dropReplies(matches: (kept: KeptReply) => boolean): void {
    for (const [id, kept] of this.#receipts) if (kept && matches(kept)) this.#receipts.set(id, undefined);
  }

  #apply(write: Write): void {
    switch (write.type) {
      case "put": {
        const { key, version, record } = write;
        this.#rows.set(key, { ...record, key, version, owner: record.owner ?? null });
        break;
      }
      case "remove":
        this.#rows.delete(write.key);
        break;
      case "receipt":
        this.#receipts.set(write.id, write.kept);
        break;
      case "append":
        if (JSON.parse(this.#rows.get(write.log)?.body ?? "{}").id === write.logId) this.#logs.append(write);
        break;
      case "recall":
        this.#logs.recall(write);
        break;
      case "trim": {
        const theirs = this.#under(write.prefix).filter(({ owner }) => owner === write.owner);
        for (const { key } of theirs.slice(0, -write.keep)) this.#rows.delete(key);
        break;
      }
      case "dropEntries":
        this.#logs.drop((log) => log === write.log);
        break;
      case "forget":
        this.#dropReplies(({ owner }) => owner === write.owner);
        this.#rows = new Map([...this.#rows].filter(([, { owner }]) => owner !== write.owner));
        this.#logs.forget(write.owner);
        break;
      case "anonymise":
        this.#anonymise(write.prefix, write.person);
        break;
      case "abandon":
        this.#dropReplies(({ channel }) => channel === write.channel);
        this.#rows = new Map([...this.#rows].filter(([, { channel }]) => channel !== write.channel));
        this.#logs.drop((log) => log.startsWith(write.logs));
        break;
    }
  }
}

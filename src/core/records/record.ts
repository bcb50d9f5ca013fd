import * as v from "valibot";
import type { Append, Recall } from "../store/log-events.ts";

/** Whose a record is, which decides when it is deleted. */
export interface Placement {
  /** `.forget me` by this person deletes it. */
  readonly owner?: string;
  /** It goes with this channel's data when the bot is removed. */
  readonly channel?: string;
  readonly expiresAt?: number;
}

/** A record as it is stored. */
export interface Encoded extends Placement {
  readonly format: number;
  readonly body: string;
  /** The keys of the records that are read along with this one. */
  readonly links: readonly string[];
}

export type Stored = Pick<Encoded, "format" | "body">;

/** Changes that no version guards. */
export type BulkChange =
  | Append
  | Recall
  /** Deletes all but the last made of the person's records under the prefix. */
  | { readonly type: "trim"; readonly owner: string; readonly prefix: string; readonly keep: number }
  | { readonly type: "dropEntries"; readonly log: string }
  /** Deletes every record and log entry that the person owns, after the batch's other changes. */
  | { readonly type: "forget"; readonly owner: string }
  /** Takes the person's id and name out of the `by` and `authors` fields of the records under the prefix. */
  | { readonly type: "anonymise"; readonly prefix: string; readonly person: string }
  /** Deletes the channel's records, and the entries of the logs whose keys start with `logs`. */
  | { readonly type: "abandon"; readonly channel: string; readonly logs: string };

/** Edits to one record apply in order, each to what the one before left. Undefined is "no record". */
export type Change =
  | {
      readonly type: "edit";
      readonly key: string;
      /** It does not depend on what is stored, so it may make a record that was not read. */
      readonly creates: boolean;
      apply(current: Stored | undefined): Encoded | undefined;
    }
  | BulkChange;

/** The place of one record. To update or remove one that was not read throws. */
export interface Slot<Value> {
  readonly key: string;
  decode(stored: Stored): Value;
  /** If the record was not read, its key must be new: one that is taken is a conflict. */
  put(value: Value): Change;
  update(change: (current: Value | undefined) => Value | undefined): Change;
  remove(): Change;
}

/** The records of one kind whose ids start alike. */
export interface Range<Value = unknown> {
  readonly prefix: string;
  slotOf(key: string): Slot<Value>;
}

export interface RecordKind<Value, Ids extends readonly string[]> {
  at(...ids: Ids): Slot<Value>;
  under(...ids: readonly string[]): Range<Value>;
}

interface Definition<Value, Ids> {
  readonly kind: string;
  /** Raised when the shape changes in a way that the schema cannot read from old rows. */
  readonly format: number;
  /** For each older format, what turns its JSON into that of the next. A row stays as it is until it is changed. */
  readonly upgrade?: Readonly<Record<number, (old: unknown) => unknown>>;
  /** Reads the stored JSON. A Map is stored as its entries: see `storedMap`. */
  readonly schema: v.GenericSchema<unknown, Value>;
  place(ids: Ids, value: Value): Placement;
  links?(value: Value, ids: Ids): readonly Slot<unknown>[];
}

/** What was read for a command. To ask for anything else throws, since "not read" must never pass for "not there". */
export interface Records {
  get<Value>(slot: Slot<Value>): Value | undefined;
  /** Those in the range that were read, whichever read brought them. */
  list<Value>(range: Range<Value>): { readonly slot: Slot<Value>; readonly value: Value }[];
}

export const PersonSchema = v.object({ id: v.string(), name: v.string() });

export function storedMap<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, ReadonlyMap<string, Value>> {
  return v.pipe(
    v.array(v.tuple([v.string(), value])),
    v.transform((entries) => new Map(entries)),
  );
}

function withoutMaps(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Map)
    return Array.from(value, (entry) => (typeof entry[1] === "object" ? entry.map(withoutMaps) : entry));
  if (Array.isArray(value)) return value.map(withoutMaps);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, withoutMaps(part)]));
}

/** A replacer would do, but it is called for every name and number of a card, at several times the cost. */
export function toStoredJson(value: unknown): string {
  return JSON.stringify(withoutMaps(value));
}

function keyOf(kind: string, ids: readonly string[]): string {
  let key = kind;
  for (const id of ids)
    key += `/${id.includes("%") || id.includes("/") ? id.replace(/[%/]/g, encodeURIComponent) : id}`;
  return key;
}

/** The ids that a record's key was made from. */
export function idsIn(key: string): string[] {
  return key.split("/").slice(1).map(decodeURIComponent);
}

/** The record's JSON in the current format. Undefined if no chain of upgrades leads there. */
function upgraded(
  stored: Stored,
  { format, upgrade }: Pick<Definition<unknown, never>, "format" | "upgrade">,
): unknown {
  if (stored.format > format) return undefined;
  let json: unknown = JSON.parse(stored.body);
  for (let from = stored.format; from < format; from++) {
    const step = upgrade?.[from];
    if (step === undefined) return undefined;
    json = step(json);
  }
  return json;
}

/** A command makes dozens of these and mostly wants only the key, so the methods are shared. */
class RecordSlot<Value, Ids extends readonly string[]> implements Slot<Value> {
  readonly key: string;
  readonly #definition: Definition<Value, Ids>;
  readonly #ids: Ids;

  constructor(definition: Definition<Value, Ids>, ids: Ids) {
    this.key = keyOf(definition.kind, ids);
    this.#definition = definition;
    this.#ids = ids;
  }

  isAt(ids: Ids): boolean {
    const own = this.#ids;
    for (let at = 0; at < ids.length; at++) if (ids[at] !== own[at]) return false;
    return ids.length === own.length;
  }

  decode(stored: Stored): Value {
    const { kind, schema } = this.#definition;
    const json = upgraded(stored, this.#definition);
    const parsed = json === undefined ? undefined : v.safeParse(schema, json);
    // The schema's own message quotes the value, which may be a hidden roll.
    if (!parsed?.success) throw new Error(`A ${kind} record of format ${stored.format} cannot be read`);
    return parsed.output;
  }

  put(value: Value): Change {
    return this.#edit(() => this.#encode(value), true);
  }

  update(change: (current: Value | undefined) => Value | undefined): Change {
    return this.#edit((current) => this.#encode(change(current && this.decode(current))));
  }

  remove(): Change {
    return this.#edit(() => undefined);
  }

  #encode(value: Value | undefined): Encoded | undefined {
    if (value === undefined) return undefined;
    const { format, links, place } = this.#definition;
    const keys = links?.(value, this.#ids).map((slot) => slot.key);
    return { format, body: toStoredJson(value), links: [...new Set(keys)], ...place(this.#ids, value) };
  }

  #edit(apply: (current: Stored | undefined) => Encoded | undefined, creates = false): Change {
    return { type: "edit", key: this.key, creates, apply };
  }
}

export function defineRecord<Value, Ids extends readonly string[]>(
  definition: Definition<Value, Ids>,
): RecordKind<Value, Ids> {
  // A command asks again and again for its channel's record and its server's, and a new key must be hashed anew.
  let latest: RecordSlot<Value, Ids> | undefined;
  let earlier: RecordSlot<Value, Ids> | undefined;
  const at = (...ids: Ids): Slot<Value> => {
    if (latest?.isAt(ids)) return latest;
    if (earlier?.isAt(ids)) return earlier;
    earlier = latest;
    latest = new RecordSlot(definition, ids);
    return latest;
  };
  const slotOf = (key: string): Slot<Value> => at(...(idsIn(key) as readonly string[] as Ids));
  const under = (...ids: readonly string[]): Range<Value> => ({ prefix: `${keyOf(definition.kind, ids)}/`, slotOf });
  return { at, under };
}

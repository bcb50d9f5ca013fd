import * as v from "valibot";

const decoder = new TextDecoder();

/** Undefined if it is not JSON. */
export function parseJson(source: Uint8Array | string): unknown {
  try {
    return JSON.parse(typeof source === "string" ? source : decoder.decode(source));
  } catch {
    return undefined;
  }
}

/** Undefined if the value has another shape. A schema's own message is never wanted: it quotes the value. */
export function shaped<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value | undefined {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}

/** A field that its reader can do without: a value of another shape counts as absent. */
export function lenient<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

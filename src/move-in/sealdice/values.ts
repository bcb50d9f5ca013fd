// The values of SealDice's script language, as a card's `data` holds them.
import * as v from "valibot";

const [INTEGER, FLOAT, STRING, NULL, FORMULA] = [0, 1, 2, 4, 5];

const ValueSchema = v.object({ t: v.number(), v: v.optional(v.unknown()) });
const DictionarySchema = v.record(v.string(), ValueSchema);
const FormulaSchema = v.object({ expr: v.string(), attrs: v.nullish(DictionarySchema) });

export type Value = v.InferOutput<typeof ValueSchema>;
export type Values = ReadonlyMap<string, Value>;

export const ValuesSchema: v.GenericSchema<unknown, Values> = v.pipe(
  v.object({ v: v.object({ dict: v.nullish(DictionarySchema) }) }),
  v.transform((data) => new Map(Object.entries(data.v.dict ?? {}).filter(([, { t }]) => t !== NULL))),
);

export function numberIn(value: Value | undefined): number | undefined {
  return (value?.t === INTEGER || value?.t === FLOAT) && typeof value.v === "number" ? value.v : undefined;
}

export function integerIn(value: Value | undefined): number | undefined {
  const number = numberIn(value);
  return Number.isInteger(number) ? number : undefined;
}

export function stringIn({ t, v: text }: Value): string | undefined {
  return t === STRING && typeof text === "string" ? text : undefined;
}

export function formulaIn({ t, v: formula }: Value): v.InferOutput<typeof FormulaSchema> | undefined {
  return t === FORMULA && v.is(FormulaSchema, formula) ? formula : undefined;
}

export function integer(number: number): Value {
  return { t: INTEGER, v: number };
}

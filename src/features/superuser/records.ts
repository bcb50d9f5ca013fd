import * as v from "valibot";
import { defineRecord, PersonSchema, type Placement } from "../../core/records/record.ts";

export const CODE_MINUTES = 10;

const CodeSchema = v.object({ hash: v.string(), expiresAt: v.number() });

/** The one code that the page last gave. Backups leave its kind out. */
export const superuserCode = defineRecord({
  kind: "credential",
  format: 1,
  schema: CodeSchema,
  place: (_ids: [name: string], { expiresAt }: v.InferOutput<typeof CodeSchema>): Placement => ({ expiresAt }),
}).at("superuser-code");

/** Those who have sent a code. */
export const superusers = defineRecord({
  kind: "superuser",
  format: 1,
  schema: PersonSchema,
  place: ([owner]: [person: string]): Placement => ({ owner }),
});

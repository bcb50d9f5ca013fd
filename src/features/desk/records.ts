import * as v from "valibot";
import { accounts } from "../../core/records/account.ts";
import { defineRecord, PersonSchema, type Placement, type RecordKind, type Slot } from "../../core/records/record.ts";

const PassSchema = v.object({
  person: PersonSchema,
  /** A link's pass is confirmed from the start. A code's is once its sender has read the warning and agreed. */
  confirmed: v.boolean(),
  expiresAt: v.number(),
});

/** What signs one browser in, once. It lies under the code of a secret that only that browser has. */
export type Pass = v.InferOutput<typeof PassSchema>;

export const passes: RecordKind<Pass, [code: string]> = defineRecord({
  kind: "web-pass",
  format: 1,
  schema: PassSchema,
  place: (_ids: [code: string], { person, expiresAt }: Pass): Placement => ({ owner: person.id, expiresAt }),
  links: ({ person }: Pass): Slot<unknown>[] => [accesses.at(person.id)],
});

const AccessSchema = v.object({
  name: v.string(),
  /** The code of their latest pass, which the next one replaces. */
  pass: v.optional(v.string()),
  /** Oldest first. Each holds only the hash of what its browser keeps. */
  sessions: v.array(v.object({ hash: v.string(), expiresAt: v.number() })),
  expiresAt: v.number(),
});

/** The browsers in which one identity is signed in. */
export type Access = v.InferOutput<typeof AccessSchema>;

export const accesses: RecordKind<Access, [user: string]> = defineRecord({
  kind: "web-access",
  format: 1,
  schema: AccessSchema,
  place: ([owner]: [user: string], { expiresAt }: Access): Placement => ({ owner, expiresAt }),
  links: ({ pass }: Access, [user]: [user: string]): Slot<unknown>[] => [
    accounts.at(user),
    ...(pass === undefined ? [] : [passes.at(pass)]),
  ],
});

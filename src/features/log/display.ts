import * as v from "valibot";
import { defineRecord, type Placement, type Slot, storedMap } from "../../core/records/record.ts";

export const LONGEST_SPEAKER_NAME = 32;
export const MOST_RESTYLED = 200;

/** How the reader shows one speaker. A hue is kept rather than a colour, so that it reads on light and dark paper. */
export const LookSchema = v.object({
  name: v.optional(v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_SPEAKER_NAME))),
  hue: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(359))),
});

export type Look = v.InferOutput<typeof LookSchema>;

const LinkSchema = v.object({ channel: v.string(), nameKey: v.string(), logId: v.string(), maker: v.string() });

export type PublicLink = v.InferOutput<typeof LinkSchema>;

/** Whoever has the token may read the log. The token tells nothing of the channel. */
export const publicLinks = defineRecord({
  kind: "log-link",
  format: 1,
  schema: LinkSchema,
  place: (_ids: [token: string], { channel, maker }: PublicLink): Placement => ({ channel, owner: maker }),
});

const DisplaySchema = v.object({
  /** By `personKey`, since this record outlasts a speaker's `.forget me`. */
  looks: storedMap(LookSchema),
  /** The token of its public link, which is dead if that record is gone. */
  token: v.optional(v.string()),
});

export type Display = v.InferOutput<typeof DisplaySchema>;

/** What the keeper has chosen for one log in the page's reader. */
export const displays = defineRecord({
  kind: "log-display",
  format: 1,
  schema: DisplaySchema,
  place: ([channel]: [channel: string, logId: string]): Placement => ({ channel }),
  links: ({ token }: Display): Slot<unknown>[] => (token === undefined ? [] : [publicLinks.at(token)]),
});

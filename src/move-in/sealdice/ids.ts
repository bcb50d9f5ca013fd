import { tidy } from "../../cards/string/source.ts";
import { privateChannel } from "../../core/context.ts";
import { clip } from "../../text/clip.ts";
import { shortHash } from "../../text/short-hash.ts";

const ID_BYTES = 12;

/** `QQ:10001` is `onebot:10001`. People on other platforms have no id here. */
export function personOf(id: string): string | undefined {
  return /^QQ:\d{1,20}$/.test(id) ? id.replace("QQ", "onebot") : undefined;
}

export function groupOf(id: string): string | undefined {
  return /^QQ-Group:\d{1,20}$/.test(id) ? id.replace("QQ-Group", "onebot") : undefined;
}

/** SealDice treats a private chat as a group, whose id is the person's with `PG-` before it. */
export function channelOf(id: string): string | undefined {
  const person = id.startsWith("PG-") ? personOf(id.slice(3)) : undefined;
  return person === undefined ? groupOf(id) : privateChannel(person);
}

/** An id that is the same in every backup of one bot. */
export function idFor(...parts: readonly (string | number)[]): string {
  return shortHash(JSON.stringify(["sealdice", ...parts]), ID_BYTES);
}

/** A name as this bot keeps one: on one line, and with no `@`, which would read as a mention. */
export function nameOf(text: string, longest: number): string {
  return clip(tidy(text.replace(/[@＠]/g, " ")), longest);
}

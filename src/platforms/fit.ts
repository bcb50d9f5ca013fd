import type { Reply } from "../core/reply.ts";

/** What a platform's messages can hold. */
export interface Room {
  /** The most that `size` may be. */
  readonly limit: number;
  readonly messages: number;
  /** The size of a text once it is escaped. It is never less than the text's length. */
  size(text: string): number;
  /** Ends the last message if there was more. */
  readonly cut: string;
}

/** The best place to end a message comes first. The last still keeps a number whole, with its sign and its decimals. */
const BREAKS: readonly RegExp[] = [/^.*\n/s, /^.*[\s，、；。]/s, /^.*\d(?=[^\d.,%/])/s, /^.*[^\d.+\-\ud800-\udbff]/s];

function fits(text: string, room: Room): boolean {
  return text.length <= room.limit && room.size(text) <= room.limit;
}

function breakWithin(text: string, length: number): number {
  const head = text.slice(0, length);
  for (const pattern of BREAKS) {
    const end = pattern.exec(head)?.[0].length ?? 0;
    if (end > length / 2) return end;
  }
  return /[\ud800-\udbff]$/.test(head) ? length - 1 : length;
}

/** How much of the text fits in one message, along with `ending`. */
function firstPart(text: string, ending: string, room: Room): number {
  let length = Math.min(text.length, room.limit);
  for (;;) {
    const end = breakWithin(text, length);
    const size = room.size(text.slice(0, end) + ending);
    if (size <= room.limit) return end;
    length = Math.min(end - 1, Math.floor((end * room.limit) / size));
  }
}

/** The fullest form of the reply that fits one message; failing that, its briefest. */
export function bestForm({ text, briefer = [] }: Reply, room: Room): string {
  return fits(text, room) ? text : (briefer.find((form) => fits(form, room)) ?? briefer.at(-1) ?? text);
}

/** The text as messages that each fit. A cut never falls inside a number, where it would leave another number. */
export function divide(text: string, room: Room): { readonly parts: string[]; readonly wasCut: boolean } {
  const parts: string[] = [];
  let rest = text;
  while (!fits(rest, room)) {
    const isLast = parts.length === room.messages - 1;
    const end = firstPart(rest, isLast ? room.cut : "", room);
    const part = rest.slice(0, end);
    if (isLast) return { parts: [...parts, part + room.cut], wasCut: true };
    if (part.trim() !== "") parts.push(part.replace(/\n$/, ""));
    rest = rest.slice(end);
  }
  return { parts: rest.trim() === "" ? parts : [...parts, rest], wasCut: false };
}

export function split(text: string, room: Room): string[] {
  return divide(text, room).parts;
}

/** The start of a nickname that fits. Its numbers are a character's, so it is cut as a message is. */
export function fitNickname(nickname: string, limit: number, size: Room["size"]): string {
  return split(nickname, { limit, messages: 1, size, cut: "" })[0]?.trim() ?? "";
}

/** Several replies as one, for a platform where each message counts. */
export function merge(replies: readonly Reply[], room: Room): Reply {
  const ping = replies.findLast((reply) => reply.ping !== undefined)?.ping;
  return {
    text: replies.map((reply) => bestForm(reply, room)).join("\n"),
    ping,
    pings: replies.flatMap(({ pings = [] }) => pings),
  };
}

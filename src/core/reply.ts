import { singleSpaced } from "../text/single-spaced.ts";
import type { Action } from "./action.ts";
import type { Locale } from "./messages/locale.ts";
import type { View } from "./view.ts";

/** Someone on a platform. The id carries the platform (`discord:123`); the name is empty if none arrived. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

/** Pressing a button sends `command` as if the presser had typed it. */
export interface Button {
  readonly kind: "button";
  readonly label: string;
  readonly command: string;
  /** Comes back with the press, so that a command can tell a stale button from a fresh one. */
  readonly stamp?: string;
  readonly style?: "primary" | "success" | "danger";
}

export interface Menu {
  readonly kind: "menu";
  readonly placeholder: string;
  readonly choices: readonly { readonly label: string; readonly description?: string; readonly command: string }[];
  readonly stamp?: string;
  /** A short question that is put once a choice is made. The answer takes the place of `ANSWER` in its command. */
  readonly asks?: string;
}

export const ANSWER = "…";

/** The command of a menu that `asks`, with the answer in its place. */
export function answered(command: string, answer: string): string {
  const at = command.lastIndexOf(ANSWER);
  const line = singleSpaced(answer);
  return at < 0 ? `${command} ${line}` : command.slice(0, at) + line + command.slice(at + ANSWER.length);
}

export interface Attachment {
  readonly name: string;
  readonly mediaType: string;
  readonly content: string;
}

/** What was rolled, for a program that should not have to read the text. */
export interface RollResult {
  /** One for each round or roll. */
  readonly totals: number[];
  readonly outcome?: string;
}

/** One message from the bot. All of it is plain text: each platform escapes what would be markup there. */
export interface Reply {
  readonly text: string;
  /** The same reply with less and less detail, for a platform on which `text` is too long. */
  readonly briefer?: readonly string[];
  readonly result?: RollResult;
  /** What may not have been read as meant. Each is also a line of `text` and of every briefer form. */
  readonly warnings?: string[];
  /** The same reply laid out, for a platform that can do more than text. `withView` makes one. */
  readonly view?: View;
  /** The channel wants its view and controls even on a platform where they are not the default. */
  readonly rich?: boolean;
  /** The id of the only person who may see it. */
  readonly to?: string;
  /** With `to`: a linked identity whose private chat receives it, where the platform cannot answer in place. */
  readonly inbox?: string;
  /** With `to`: what to say in the channel if it cannot be delivered. */
  readonly undelivered?: string;
  /** It explains why nothing happened. A platform that can shows it to the sender alone. */
  readonly refusal?: boolean;
  /** The one person to notify. `text` holds `@` and their name, which becomes the platform's mention. */
  readonly ping?: Person;
  /** As `ping`, for several people, in the order in which `text` names them. */
  readonly pings?: readonly Person[];
  /** Rows of buttons, or a menu alone in its row. `text` must be usable without them. */
  readonly controls?: readonly (readonly Button[] | Menu)[];
  /** If a control was pressed, this reply takes the place of the message that held it. */
  readonly replaces?: boolean;
  /** It is the channel's `Board`, or its command changed what that shows. */
  readonly board?: "is" | "outdates";
  readonly file?: Attachment;
  /** Its columns line up, so it is best shown in a fixed-width font. */
  readonly monospace?: boolean;
  /** The commands in it are to be copied or read as they are, and not respelled in the platform's own way. */
  readonly verbatim?: boolean;
  /** Players' own words in it, such as a name, that may look like commands. They too are never respelled. */
  readonly quotes?: readonly string[];
  /** Its language, where a setting made that differ from the message's. A platform's own notices follow it. */
  readonly locale?: Locale;
  /** It was given before, to an earlier delivery of the same event, and may have arrived then. */
  readonly replayed?: boolean;
  /** The outcome's actions, which travel on its last reply. */
  readonly actions?: readonly Action[];
}

/** Most replies have no dot, and need no search for the commands that they advise. */
export function mayHoldCommand({ text, briefer }: Reply): boolean {
  return text.includes(".") || briefer !== undefined;
}

/** The reply with a line added at its end, at every level of detail. */
export function withNote(reply: Reply, note: string): Reply {
  return { ...reply, text: `${reply.text}\n${note}`, briefer: reply.briefer?.map((text) => `${text}\n${note}`) };
}

/** The reply with these warnings, each also a line at its end. An undefined one is left out. */
export function withWarnings(reply: Reply, ...warnings: readonly (string | undefined)[]): Reply {
  const added = warnings.filter((warning) => warning !== undefined);
  if (added.length === 0) return reply;
  return { ...withNote(reply, added.join("\n")), warnings: [...(reply.warnings ?? []), ...added] };
}

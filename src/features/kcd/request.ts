import type { Locale } from "../../core/messages/locale.ts";
import type { Attempt } from "./rules/act.ts";

/** What a command asks of the channel's game. It crosses into a Durable Object, so it is plain data. */
export interface GameRequest extends Attempt {
  readonly locale: Locale;
  /** The stamp of the control that was pressed, if one was. */
  readonly stamp: string | undefined;
}

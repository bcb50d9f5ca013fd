import type { Locale } from "../../i18n/locale.ts";
import type { Person } from "../reply.ts";

/** What a command asks of the channel's game. It crosses into a Durable Object, so it is plain data. */
export interface GameRequest {
  readonly player: Person;
  readonly locale: Locale;
}

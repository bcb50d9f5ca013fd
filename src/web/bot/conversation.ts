import type { Locale } from "../../core/messages/locale.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import { type ChatBot, createBot } from "../../memory-bot.ts";
import { botPageText } from "./messages.ts";

export type Room = "group" | "private";

export interface Seat {
  readonly player: string;
  readonly room: Room;
}

export type Line = { readonly id: number; readonly seat: Seat } & (
  | { readonly kind: "typed"; readonly text: string }
  | { readonly kind: "reply"; readonly reply: Reply }
  | { readonly kind: "silence" | "failure" }
);

/** A typed message, or the command of a control that was pressed on the line `pressed`. */
export interface Utterance {
  readonly text: string;
  readonly stamp?: string | undefined;
  readonly pressed?: number;
}

const MOST_LINES = 300;

/** A bot of its own, and all that was said to it and by it. The first player is the group's admin. */
export class Conversation {
  readonly players: readonly string[];
  private readonly bot: ChatBot;
  private lines: readonly Line[] = [];
  private nextId = 0;

  constructor(locale: Locale) {
    this.players = voiceOf(locale).pick(botPageText.players);
    this.bot = createBot({ locale, files: true });
  }

  async say({ text, stamp, pressed }: Utterance, seat: Seat): Promise<void> {
    const { player: user, room } = seat;
    this.add({ kind: "typed", text, seat, id: this.nextId++ });
    try {
      const from = { user, stamp, channel: room === "group" ? "table" : undefined, admin: user === this.players[0] };
      const replies = await this.bot.say(text, from);
      if (replies.some(({ replaces }) => replaces)) this.retireControls(pressed);
      for (const reply of replies) this.add({ kind: "reply", reply, seat, id: this.nextId++ });
      if (replies.length === 0) this.add({ kind: "silence", seat, id: this.nextId++ });
    } catch (error) {
      console.error(error);
      this.add({ kind: "failure", seat, id: this.nextId++ });
    }
  }

  /** A whisper is shown to its player alone, in both of their rooms. */
  seenFrom({ player, room }: Seat): Line[] {
    return this.lines.filter((line) => {
      const to = line.kind === "reply" ? line.reply.to : undefined;
      if (to !== undefined) return to === player && (room === "private" || line.seat.room === "group");
      return line.seat.room === room && (room === "group" || line.seat.player === player);
    });
  }

  private add(line: Line): void {
    this.lines = [...this.lines, line].slice(-MOST_LINES);
  }

  /** A platform would overwrite the message. Here its text stays, since the transcript is the point. */
  private retireControls(id: number | undefined): void {
    this.lines = this.lines.map((line) =>
      line.id === id && line.kind === "reply" ? { ...line, reply: { ...line.reply, controls: undefined } } : line,
    );
  }
}

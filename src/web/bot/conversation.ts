import type { Locale } from "../../core/messages/locale.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import { type Random, secureRandom } from "../../dice/random.ts";
import { type ChatBot, createMemoryBot } from "../../memory-bot.ts";
import type { Example } from "./example.ts";
import { rightsFor } from "./example-table.ts";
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
const MATCH_COMMAND = ".kcd ";

/** Just above the middle of a d20 or a d100, so that no set-up is upset by a natural 20 or a critical. */
function middlingRoll(sides: number, random: Random): number {
  return sides < 20 ? random(sides) : Math.floor(sides / 2) + random(Math.floor(sides / 10));
}

function playsMatch({ controls }: Reply): boolean {
  const commands = controls?.flatMap((row) => ("choices" in row ? row.choices : row).map(({ command }) => command));
  return commands?.some((command) => command.startsWith(MATCH_COMMAND)) ?? false;
}

/** A bot of its own, and all that was said to it and by it. The first player is the group's admin. */
export class Conversation {
  readonly players: readonly string[];
  readonly example: Example | undefined;
  private readonly bot: ChatBot;
  private readonly prepared: Promise<void>;
  private readonly spent = new Set<string>();
  private preparing = true;
  private lines: readonly Line[] = [];
  private nextId = 0;

  constructor(locale: Locale, example?: Example, random: Random = secureRandom) {
    this.players = voiceOf(locale).pick(botPageText.players);
    this.example = example;
    const opened = Date.now();
    this.bot = createMemoryBot({
      locale,
      files: true,
      random: (sides): number => (this.preparing ? middlingRoll(sides, random) : random(sides)),
      // A learner who stops to read must not lose the turn.
      matchClock: (): number => opened,
      onMatchChange: (): void => this.retireControls(({ reply }) => playsMatch(reply)),
      ...rightsFor(example?.name ?? "", this.players[0] ?? ""),
    });
    this.prepared = this.prepare().catch(console.error);
  }

  async say({ text, stamp, pressed }: Utterance, seat: Seat): Promise<void> {
    await this.prepared;
    this.add({ kind: "typed", text, seat, id: this.nextId++ });
    try {
      const replies = await this.ask(text, seat, stamp);
      if (replies.some(({ replaces }) => replaces)) this.retireControls(({ id }) => id === pressed);
      if (stamp !== undefined && !replies.some(({ refusal }) => refusal))
        this.spent.add(JSON.stringify([pressed, text, seat.player]));
      for (const reply of replies) this.add({ kind: "reply", reply, seat, id: this.nextId++ });
      if (replies.length === 0) this.add({ kind: "silence", seat, id: this.nextId++ });
    } catch (error) {
      console.error(error);
      this.add({ kind: "failure", seat, id: this.nextId++ });
    }
  }

  /** A button with a stamp is good for one press by each player. */
  isSpent(line: number, command: string, player: string): boolean {
    return this.spent.has(JSON.stringify([line, command, player]));
  }

  /** A whisper is shown to its player alone, in both of their rooms. */
  seenFrom({ player, room }: Seat): Line[] {
    return this.lines.filter((line) => {
      const to = line.kind === "reply" ? line.reply.to : undefined;
      if (to !== undefined) return to === player && (room === "private" || line.seat.room === "group");
      return line.seat.room === room && (room === "group" || line.seat.player === player);
    });
  }

  private async prepare(): Promise<void> {
    try {
      for (const [text, place] of this.example?.setUp ?? [])
        await this.ask(text, { player: this.players[place] ?? "", room: "group" });
    } finally {
      this.preparing = false;
    }
  }

  private ask(text: string, { player: user, room }: Seat, stamp?: string): Promise<Reply[]> {
    const channel = room === "group" ? "table" : undefined;
    return this.bot.say(text, { user, stamp, channel, admin: user === this.players[0] });
  }

  private add(line: Line): void {
    this.lines = [...this.lines, line].slice(-MOST_LINES);
  }

  /** A platform would overwrite the message. Here its text stays, since the transcript is the point. */
  private retireControls(isOver: (line: Line & { readonly kind: "reply" }) => boolean): void {
    this.lines = this.lines.map((line) =>
      line.kind === "reply" && isOver(line) ? { ...line, reply: { ...line.reply, controls: undefined } } : line,
    );
  }
}

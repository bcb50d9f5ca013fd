import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { Dice } from "../../dice/dice.ts";
import { DiceError } from "../../dice/error.ts";
import { evaluate } from "../../dice/evaluate.ts";
import { MAX_LENGTH } from "../../dice/limits.ts";
import type { Random } from "../../dice/random.ts";
import { isMedia, notationIn } from "./file/entry.ts";
import { fileOffering, type OpenFile, offerOf } from "./library.ts";
import { MOST_DEPTH, MOST_DICE } from "./limits.ts";
import { drawText } from "./messages/draw.ts";
import type { Part } from "./outline.ts";
import { Pool } from "./pool.ts";

/** A piece of prose that is still in its page. */
export interface Prose {
  readonly file: OpenFile;
  readonly entry: number;
  readonly piece: number;
}

export type Piece = string | Prose;

export interface Table {
  readonly files: readonly OpenFile[];
  readonly random: Random;
  readonly voice: Voice;
  readonly names: { readonly player: string; readonly bot: string };
  readonly defaultSides: number;
  readonly mostDraws: number;
}

/** One entry may hold any number of parts, so the limit on draws alone would not bound the work. */
const PARTS_PER_DRAW = 20;

/** Makes the draws of one command, which share their pools and their limits. */
export class Dealer {
  readonly #table: Table;
  readonly #pools = new Map<object, Pool>();
  /** The groups that are being drawn from, outermost first. */
  readonly #path: Pool[] = [];
  #draws = 0;
  #parts = 0;
  #dice = 0;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Undefined if no open file offers the name. */
  drawNamed(name: string, putBack: boolean): Piece[] | undefined {
    const file = fileOffering(this.#table.files, name);
    const offer = file && offerOf(file, name);
    return offer && this.#draw(file, offer[1], putBack);
  }

  #draw(file: OpenFile, position: number, putBack: boolean): Piece[] {
    const { random, mostDraws } = this.#table;
    const group = file.outline.groups[position] ?? { first: 0, runs: [] };
    const pool = this.#pools.get(group) ?? new Pool(group);
    this.#pools.set(group, pool);
    if (++this.#draws > mostDraws || this.#path.length >= MOST_DEPTH) throw this.#stop();
    const picked = pool.pick(random, putBack);
    if (picked === undefined) return [];
    this.#path.push(pool);
    const parts = file.outline.shapes[picked.shape] ?? [];
    const pieces = this.#settle(parts, this.#expand(parts, file), file, picked.entry);
    this.#path.pop();
    return pieces;
  }

  #stop(): Error {
    if (new Set(this.#path).size < this.#path.length) return refusal(drawText.loops);
    if (this.#path.length >= MOST_DEPTH) return refusal(drawText.tooDeep, { most: MOST_DEPTH });
    return refusal(drawText.tooManyDraws, { most: this.#table.mostDraws });
  }

  /** Draws an entry's references, from right to left as SealDice does, before any of its own dice are rolled. */
  #expand(parts: readonly Part[], file: OpenFile, drawn = new Map<Part, Piece[]>()): ReadonlyMap<Part, Piece[]> {
    this.#parts += parts.length;
    if (this.#parts > this.#table.mostDraws * PARTS_PER_DRAW) throw this.#stop();
    for (const part of parts.toReversed()) {
      if (typeof part !== "object" || "who" in part) continue;
      if ("dice" in part) this.#expand(part.dice, file, drawn);
      else if (typeof part.draw === "number") drawn.set(part, this.#draw(file, part.draw, part.putBack));
      else drawn.set(part, this.drawNamed(part.draw, part.putBack) ?? this.#missing(part.draw));
    }
    return drawn;
  }

  #missing(name: string): Piece[] {
    return [this.#table.voice.say(drawText.missingGroup, { name })];
  }

  #settle(parts: readonly Part[], drawn: ReadonlyMap<Part, Piece[]>, file: OpenFile, entry: number): Piece[] {
    return parts.flatMap((part): Piece | Piece[] => {
      if (typeof part === "string") return part;
      if (typeof part === "number") return { file, entry, piece: part };
      if ("who" in part) return this.#table.names[part.who];
      if ("draw" in part) return drawn.get(part) ?? [];
      const inside = this.#settle(part.dice, drawn, file, entry);
      // A player who is called 1d6 is not a roll.
      const holdsName = part.dice.some((each) => typeof each === "object" && "who" in each);
      return (holdsName ? undefined : this.#roll(inside)) ?? ["[", ...inside, "]"];
    });
  }

  /** Undefined if the brackets hold no roll that can be made, in which case they are shown as they are. */
  #roll(inside: readonly Piece[]): string | undefined {
    if (inside.some((piece) => typeof piece !== "string" || piece.length > MAX_LENGTH)) return undefined;
    const text = inside.join("");
    if (isMedia(text)) return "";
    const notation = notationIn(text, this.#table.defaultSides);
    if (notation === undefined) return undefined;
    const counted = (sides: number): number => {
      if (++this.#dice > MOST_DICE) throw refusal(drawText.tooManyDice, { most: MOST_DICE });
      return this.#table.random(sides);
    };
    try {
      return evaluate(notation, new Dice(counted)).totals.join(", ");
    } catch (error) {
      if (error instanceof DiceError && error.code !== "badRandom") return undefined;
      throw error;
    }
  }
}

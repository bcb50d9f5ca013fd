import { MoreReadsNeeded, type Reads } from "../context.ts";
import { type DiceTape, diceTape } from "./dice-tape.ts";
import { load, type Situation } from "./load.ts";
import type { Message } from "./message.ts";
import { MOST_ATTEMPTS } from "./retry.ts";
import type { Services } from "./services.ts";

/** Three for the command and four for a persona. Each costs a round trip, so one that needs more is taken to be looping. */
export const MOST_NEEDS = 7;

/** With fewer attempts left than this, none is spent on a persona. */
const SPARE_ATTEMPTS = 2;

export interface Attempt<Value> {
  readonly situation: Situation;
  readonly value?: Value;
  /** The work asked for more records when no attempt was left, so there is no value. */
  readonly gaveUp?: true;
}

/** The attempts that one command may still make. The commands of one message draw on the same D1 calls. */
export interface Allowance {
  left: number;
  /** The characters that each reply may take before a persona must give way. */
  readonly room?: number;
}

/** The runs of one command. They share their dice, the reads asked for so far, and one allowance of D1 calls. */
export class Attempts {
  readonly #message: Message;
  readonly #services: Services;
  #reads: readonly Reads[];
  #tape: DiceTape | undefined;
  readonly #allowance: Allowance;

  constructor(
    message: Message,
    reads: readonly Reads[],
    services: Services,
    allowance: Allowance = { left: MOST_ATTEMPTS },
  ) {
    this.#allowance = allowance;
    this.#message = message;
    this.#reads = reads;
    this.#services = services;
  }

  get areSpent(): boolean {
    return this.#allowance.left <= 0;
  }

  /** Does the work on freshly loaded records, and again whenever it asks for more of them. */
  async next<Value>(work: (situation: Situation) => Value | Promise<Value>): Promise<Attempt<Value>> {
    for (let needs = 0; needs <= MOST_NEEDS; needs++) {
      const situation = await this.#load();
      try {
        return { situation, value: await work(situation) };
      } catch (error) {
        if (!(error instanceof MoreReadsNeeded)) throw error;
        if (this.areSpent) return { situation, gaveUp: true };
        // A query holds only the first transcript named, so the latest need goes first.
        this.#reads = [error.reads, ...this.#reads];
      }
    }
    throw new Error(`A command asked for more records over ${MOST_NEEDS} times in a row`);
  }

  #load(): Promise<Situation> {
    this.#allowance.left--;
    const earlier = this.#tape === undefined ? [] : [...this.#tape.faces, ...this.#tape.unshown];
    this.#tape = diceTape(this.#services.random, earlier);
    const frugal: Reads[] = this.#allowance.left < SPARE_ATTEMPTS ? [{ wording: "own" }] : [];
    return load(this.#message, [...frugal, ...this.#reads], this.#tape, this.#services);
  }
}

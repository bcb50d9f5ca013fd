import { sumBy } from "es-toolkit/math";
import { type Context, MoreReadsNeeded, type Reads } from "../../core/context.ts";
import type { Wording } from "../../core/messages/message.ts";
import type { TemplateValues } from "../../core/messages/template.ts";
import { playerOf } from "../../core/player.ts";
import type { Reply } from "../../core/reply.ts";
import type { Speaker, SpeakerSource } from "../../core/speaker.ts";
import type { Random } from "../../dice/random.ts";
import { clip } from "../../text/clip.ts";
import { drawForTexts, randomForTexts } from "../decks/index.ts";
import { LONGEST_TEXT } from "./limits.ts";
import { personaText } from "./messages.ts";
import { NO_PERSONA, type Persona, personaSlots, type Variant } from "./records.ts";
import { sentenceOf } from "./sentences.ts";
import { decksIn, reword } from "./template.ts";

/** The place's name and sentences, and the operator's where it has none. */
export function layered(own: Persona = NO_PERSONA, operators: Persona = NO_PERSONA): Persona {
  return { name: own.name ?? operators.name, texts: new Map([...operators.texts, ...own.texts]) };
}

export function decksOf({ texts }: Persona): Set<string> {
  return new Set([...texts.values()].flat().flatMap(([text]) => decksIn(text)));
}

function pick(variants: readonly Variant[], random: Random): string {
  let left = random(sumBy(variants, ([, weight]) => weight));
  for (const [text, weight] of variants) {
    left -= weight;
    if (left <= 0) return text;
  }
  return "";
}

class PersonaSpeaker implements Speaker {
  readonly name: string | undefined;
  readonly #persona: Persona;
  readonly #context: Context;
  readonly #isSealed: boolean;
  readonly #random: Random;
  /** A command says a sentence several times over to lay out one reply, and must get the same words each time. */
  readonly #picked = new Map<string, string>();
  #drawn: ReadonlyMap<string, string> | undefined;
  #unmet: MoreReadsNeeded | undefined;
  #lengthened = false;

  constructor(persona: Persona, context: Context, isSealed: boolean) {
    this.name = persona.name;
    this.#persona = persona;
    this.#context = context;
    this.#isSealed = isSealed;
    this.#random = randomForTexts(context, "variants");
  }

  reword(message: Wording<string>, values: TemplateValues, usual: string): string {
    const { id } = message;
    const variants = this.#persona.texts.get(id);
    const sentence = variants && sentenceOf(message);
    if (!variants || !sentence || (this.#isSealed && id !== "hidden.sealed")) return usual;
    const text = this.#picked.get(id) ?? pick(variants, this.#random);
    this.#picked.set(id, text);
    const bot = this.name ?? this.#context.voice.say(personaText.nameless);
    const said = reword(text, sentence, {
      values: { ...values, bot, player: playerOf(this.#context).name, usual },
      draw: (deck: string): string => this.#draw(deck),
    });
    this.#lengthened ||= said.length > usual.length;
    return said;
  }

  review(replies: readonly Reply[], room: number = Number.POSITIVE_INFINITY): void {
    if (this.#unmet) throw this.#unmet;
    // A platform would cut such a reply or leave out its detail, and numbers would be lost to make room for words.
    if (this.#lengthened && replies.some(({ text }) => text.length > room))
      throw new MoreReadsNeeded({ wording: "own" });
  }

  /** A sentence may be said where a run can no longer be stopped, so the need for records waits for `review`. */
  #draw(deck: string): string {
    try {
      this.#drawn ??= drawForTexts(this.#context, decksOf(this.#persona));
    } catch (error) {
      if (!(error instanceof MoreReadsNeeded)) throw error;
      this.#unmet = error;
      this.#drawn = new Map();
    }
    return clip(this.#drawn.get(deck) ?? "", LONGEST_TEXT);
  }
}

export const speakerSource: SpeakerSource = {
  slots: personaSlots,
  speaker(context: Context, wording: Reads["wording"]): Speaker | undefined {
    const [own, operators] = personaSlots(context.place).map((slot) => context.records.get(slot));
    if (own === undefined && operators === undefined) return undefined;
    const persona = layered(own, operators);
    const spoken = wording === "own" ? { ...NO_PERSONA, name: persona.name } : persona;
    return new PersonaSpeaker(spoken, context, wording === "sealed");
  },
};

import type { Message } from "../../core/messages/message.ts";
import { type Phrase, phrase, type Voice } from "../../core/messages/voice.ts";

export interface LeftList {
  readonly heading: string;
  readonly names: readonly string[];
}

/** What a backup holds that has no place here, by cause. */
export class LeftOut {
  readonly #lists = new Map<string, { heading: Phrase; names: Set<string | Phrase> }>();

  add(cause: Message, name: string | Phrase): void {
    this.#add(cause.id, phrase(cause), name);
  }

  /** For what is past a limit. */
  addPast(cause: Message<{ most: number }>, most: number, name: string): void {
    this.#add(cause.id, phrase(cause, { most }), name);
  }

  describe(voice: Voice): LeftList[] {
    return [...this.#lists.values()].map(({ heading, names }) => ({
      heading: heading(voice),
      names: [...names].map((name) => (typeof name === "string" ? name : name(voice))),
    }));
  }

  #add(id: string, heading: Phrase, name: string | Phrase): void {
    const list = this.#lists.get(id) ?? { heading, names: new Set() };
    list.names.add(name);
    this.#lists.set(id, list);
  }
}

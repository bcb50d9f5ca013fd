import { useEffect, useState } from "preact/hooks";
import type { Edit, Edited, Sheet } from "../../api/desk/cards/shapes.ts";
import type { Address } from "../../cards/layout/shapes.ts";
import { useVisitor } from "../desk/visitor.ts";
import { type ApiError, type CallApi, useApi } from "../shell/api.ts";
import { keepInTab, keptInTab } from "../shell/storage.ts";
import { answered, dispatched, type Held, NOTHING_HELD, unsavedIn, withEdit, without } from "./outbox.ts";

const AFTER_TYPING_MS = 250;
/** Taps that follow one another within this are one blow, which matters to wounds and death saves. */
const AFTER_TAP_MS = 1200;
const RETRY_MS = [2000, 5000, 15_000, 30_000, 60_000];

interface State {
  readonly sheet?: Sheet;
  readonly held: Held;
  /** Why the last request failed. */
  readonly failure?: ApiError;
  /** The last save, until it is dismissed. */
  readonly saved?: { readonly stamp?: string; readonly warnings: readonly string[] };
}

/** One card on the page, with its unsaved edits. It goes on saving them after its sheet has left the screen. */
export class OpenCard {
  state: State;
  call: CallApi;
  readonly listeners = new Set<() => void>();
  readonly #path: string;
  readonly #key: string;
  /** Requests go one at a time, so that an old sheet never arrives after a newer one. */
  #last: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(id: string, key: string, call: CallApi) {
    this.#path = `/desk/cards/${encodeURIComponent(id)}`;
    this.#key = key;
    this.call = call;
    this.state = keptInTab<State>(key) ?? { held: NOTHING_HELD };
  }

  get isSaved(): boolean {
    return unsavedIn(this.state.held).length === 0;
  }

  edit(edit: Edit, label: string): void {
    this.#set({ held: withEdit(this.state.held, { edit, label }) });
    this.#saveIn("by" in edit ? AFTER_TAP_MS : AFTER_TYPING_MS);
  }

  /** Gives up one edit, or all of them. */
  drop(address?: Address): void {
    this.#set({ held: address === undefined ? NOTHING_HELD : without(this.state.held, address), failure: undefined });
  }

  dismiss(): void {
    this.#set({ saved: undefined });
  }

  /** Sends what is unsaved, or else fetches what chat may have changed. */
  sync(): Promise<void> {
    return this.#inTurn(async () => {
      if (await this.#send()) return;
      this.#set({ sheet: await this.call<Sheet>("GET", this.#path), failure: undefined });
    });
  }

  save(): Promise<void> {
    return this.#inTurn(() => this.#send());
  }

  /** Takes back the last `count` changes of the sheet that has this stamp. */
  async undo(count: number, stamp: string): Promise<void> {
    let failure: ApiError | undefined;
    await this.#inTurn(() =>
      this.call<Sheet>("POST", `${this.#path}/undo`, { count, stamp }).then(
        (sheet) => this.#set({ sheet, saved: undefined, failure: undefined }),
        (error: ApiError) => (failure = error),
      ),
    );
    if (failure === undefined) return;
    await this.sync();
    this.#set({ saved: undefined, failure });
  }

  async #send(): Promise<boolean> {
    const held = dispatched(this.state.held);
    if (held.sent === undefined) return false;
    this.#set({ held });
    const body = { once: held.sent.once, edits: held.sent.entries.map(({ edit }) => edit) };
    const answer = await this.call<Edited>("PATCH", this.#path, body);
    const { sheet, hitches, warnings } = answer;
    const stamp = sheet.stamp === this.state.sheet?.stamp ? undefined : sheet.stamp;
    const saved = hitches.length === 0 ? { stamp, warnings } : undefined;
    this.#failures = 0;
    this.#set({ sheet, saved, held: answered(this.state.held, answer), failure: undefined });
    if (!this.isSaved && this.#timer === undefined) this.#saveIn(0);
    return true;
  }

  #inTurn(work: () => Promise<unknown>): Promise<void> {
    const done = this.#last.then(work).then(
      () => {},
      (failure: ApiError) => {
        this.#set({ failure });
        const pause = this.isSaved ? undefined : RETRY_MS[this.#failures++];
        if (pause !== undefined) this.#saveIn(pause);
      },
    );
    this.#last = done;
    return done;
  }

  #saveIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      void this.save();
    }, delay);
  }

  #set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    // The sheet is kept with its edits, since a fresh one may hold a loss whose answer never came, and show it twice.
    const { sheet, held } = this.state;
    keepInTab(this.#key, this.isSaved ? undefined : { sheet, held });
    for (const listener of this.listeners) listener();
  }
}

const opened = new Map<string, OpenCard>();

function keyOf(visitor: string, id: string): string {
  return `unsaved.${visitor}.${id}`;
}

export function hasUnsaved(visitor: string, id: string): boolean {
  const key = keyOf(visitor, id);
  return !(opened.get(key)?.isSaved ?? keptInTab(key) === undefined);
}

export function useOpenCard(id: string): OpenCard {
  const call = useApi();
  const key = keyOf(useVisitor().id, id);
  const card = opened.get(key) ?? new OpenCard(id, key, call);
  opened.set(key, card);
  card.call = call;
  const [, redraw] = useState({});
  useEffect(() => {
    const listener = (): void => redraw({});
    card.listeners.add(listener);
    return (): void => void card.listeners.delete(listener);
  }, [card]);
  return card;
}

function saveAll(): void {
  for (const card of opened.values()) void card.save();
}

/** Someone who types a number and goes straight to the chat app has not left its box, and still means it. */
function finishTyping(): void {
  document.querySelector<HTMLElement>(".sheet :focus")?.blur();
}

addEventListener("online", saveAll);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) finishTyping();
  saveAll();
});
addEventListener("beforeunload", (event) => {
  finishTyping();
  if ([...opened.values()].some((card) => !card.isSaved)) event.preventDefault();
});

import type { Card } from "../../../cards/card.ts";
import { notationNames } from "../../../cards/notation-names.ts";
import { Cursor } from "../../../core/phrases/cursor.ts";
import type { ParseOptions } from "../../../dice/parse.ts";
import { clip } from "../../../text/clip.ts";
import { fold } from "../../../text/fold.ts";
import { D20_SIDES } from "../rules/judge.ts";
import { blankRequest, type Request, type RollKind } from "./request.ts";

export const LONGEST_QUOTED = 30;

/** A text part of the way to becoming a request. */
export class Reading extends Cursor {
  readonly card: Card;
  readonly options: ParseOptions;
  readonly request: Request;
  /** The size of the expressions so far. */
  nodes = 0;
  /** The words of the reason so far. */
  readonly words: string[] = [];
  /** Nothing but words has come since the damage, so a signed term belongs to it. */
  inDamage = false;

  constructor(text: string, kind: RollKind, card: Card) {
    super(text, fold(text).replace(/\s/g, " "));
    this.card = card;
    this.options = { defaultSides: D20_SIDES, ...notationNames(card) };
    this.request = blankRequest(kind);
  }

  /** The text from here to the next space, for a message about it. */
  get quoted(): string {
    return clip(this.text.slice(this.at, this.at + `${this.ahead} `.indexOf(" ")), LONGEST_QUOTED);
  }
}

import { type Context, createContext, type JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { LONGEST_TYPED } from "../../api/desk/cards/shapes.ts";
import { type Cell, sameAddress } from "../../cards/layout/shapes.ts";
import { narrow } from "../../text/width.ts";
import { wholeNumber } from "../widgets/whole-number.ts";
import type { OpenCard } from "./open-card.ts";
import { unsavedIn } from "./outbox.ts";

/** The value is made anew whenever the card's state changes, so that every cell is drawn again. */
export const SheetContext: Context<{ readonly card: OpenCard }> = createContext({} as { readonly card: OpenCard });

const ADJUSTMENT = /^[-+]\d{1,6}$/;
const NUMBERS = ["value", "toHit", "lethality"];

export interface CellState {
  /** What it stores once its unsaved edits are made. */
  readonly text: string;
  /** The same without gains and losses, which a later edit takes the place of. */
  readonly was: string;
  readonly status: "unsaved" | "hitched" | undefined;
  set(to: string, was: string): void;
  adjust(by: number): void;
}

export function useCell(cell: Cell): CellState {
  const { card } = useContext(SheetContext);
  const { kind, name, label } = cell;
  const unsaved = unsavedIn(card.state.held).filter(({ edit }) => sameAddress(edit, cell));
  let [text, was] = [cell.stored, cell.stored];
  for (const { edit } of unsaved) {
    if ("by" in edit) text = String(Math.max(0, (wholeNumber(text || (cell.fallback ?? "")) ?? 0) + edit.by));
    else [text, was] = [edit.to, edit.to];
  }
  return {
    text,
    was,
    status: unsaved.some(({ hitch }) => hitch) ? "hitched" : unsaved.length > 0 ? "unsaved" : undefined,
    set: (to, seen): void => card.edit({ kind, name, was: seen, to }, label),
    adjust: (by): void => card.edit({ kind, name, by }, label),
  };
}

interface BoxProps {
  readonly cell: Cell;
  /** Typing `-3` or `+2` is a loss or a gain. */
  readonly adjustable?: boolean;
}

/** A box that is saved when it is left. What is being typed stays, whatever arrives from the server meanwhile. */
function Box({ cell, adjustable }: BoxProps): JSX.Element {
  const { text, was, status, set, adjust } = useCell(cell);
  const typing = useRef<{ readonly text: string; readonly was: string } | undefined>(undefined);
  const [, redraw] = useState({});
  const type = (now: typeof typing.current): void => {
    typing.current = now;
    redraw({});
  };
  const commit = (): void => {
    const typed = typing.current;
    type(undefined);
    if (typed === undefined || typed.text === text) return;
    const plain = narrow(typed.text).replaceAll(" ", "").replace("−", "-");
    if (adjustable && ADJUSTMENT.test(plain)) adjust(Number(plain));
    else set(typed.text, typed.was);
  };
  const isNumber = NUMBERS.includes(cell.kind);
  const value = typing.current?.text ?? text;
  const shared = {
    class: `cell ${isNumber ? "numeral" : cell.kind}`,
    value,
    placeholder: cell.fallback ?? "–",
    maxLength: LONGEST_TYPED,
    autocomplete: "off",
    enterKeyHint: "done",
    "aria-label": cell.label,
    "aria-invalid": status === "hitched",
    "data-status": status,
    "data-long": (value || (cell.fallback ?? "")).length > 3 || undefined,
    onBlur: commit,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void =>
      type({ text: currentTarget.value, was: typing.current?.was ?? was }),
    onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
      if (event.isComposing) return;
      if (event.key === "Escape") type(undefined);
      if (event.key !== "Enter") return;
      event.preventDefault();
      commit();
      // On a phone this puts the keyboard away. With a real one, Tab should go on from here.
      if (matchMedia("(pointer: coarse)").matches) event.currentTarget.blur();
    },
  } as const;
  if (cell.kind === "note") return <textarea {...shared} rows={1 + Math.floor(value.length / 24)} />;
  return (
    <input
      {...shared}
      type="text"
      inputMode={isNumber && !cell.signed ? "numeric" : "text"}
      autocapitalize="off"
      spellcheck={false}
      onFocus={({ currentTarget }): void => void (isNumber && currentTarget.select())}
    />
  );
}

function Chooser({ cell }: { readonly cell: Cell }): JSX.Element {
  const { text, status, set } = useCell(cell);
  const { options = [], label } = cell;
  const shared = { "aria-label": label, "aria-invalid": status === "hitched", "data-status": status };
  const [, [ticked = ""] = [], third] = options;
  if (third === undefined)
    return (
      <input {...shared} type="checkbox" checked={text !== ""} onChange={(): void => set(text ? "" : ticked, text)} />
    );
  return (
    <select
      {...shared}
      class="cell"
      value={text}
      onChange={({ currentTarget }): void => set(currentTarget.value, text)}
    >
      {options.map(([stored, name]) => (
        <option key={stored} value={stored}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function CellView(props: BoxProps): JSX.Element {
  return props.cell.options === undefined ? <Box {...props} /> : <Chooser cell={props.cell} />;
}

/** A growth mark is a tick, and a proficiency a circle that opens a menu. */
export function Tick({ cell }: { readonly cell: Cell }): JSX.Element {
  const { text } = useCell(cell);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the chooser is its control
    <label class="tick" data-share={cell.kind === "training" ? text : undefined}>
      <Chooser cell={cell} />
    </label>
  );
}

import type { JSX } from "preact";
import type { Cell, Item } from "../../cards/layout/shapes.ts";
import { useVoice } from "../shell/preferences.ts";
import { wholeNumber } from "../widgets/whole-number.ts";
import { CellView, Tick, useCell } from "./cells.tsx";
import { sheetText } from "./messages.ts";

export interface ItemProps {
  readonly item: Item;
}

function useNumber(cell: Cell): number | undefined {
  return wholeNumber(useCell(cell).text || (cell.fallback ?? ""));
}

function Details({ item: { label, details = [] }, named }: ItemProps & { readonly named?: boolean }): JSX.Element {
  return (
    <>
      {details.map((cell) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: the cell is its control
        <label key={cell.kind + cell.name} class="detail">
          <span>{cell.label}</span>
          <CellView cell={named ? { ...cell, label: `${label} ${cell.label}` } : cell} />
        </label>
      ))}
    </>
  );
}

export function Pool({ item }: ItemProps): JSX.Element {
  const voice = useVoice();
  const { label: name, cell, maximum, details = [] } = item as Required<Item>;
  const { adjust } = useCell(cell);
  const [value, most] = [useNumber(cell), useNumber(maximum)];
  return (
    <li class="pool">
      <span class="name">{name}</span>
      <button
        type="button"
        aria-label={voice.say(sheetText.lose, { name })}
        disabled={value === undefined}
        onClick={(): void => adjust(-1)}
      >
        −
      </button>
      <CellView cell={cell} adjustable />
      <span class="out-of">/</span>
      <CellView cell={maximum} />
      <button
        type="button"
        aria-label={voice.say(sheetText.gain, { name })}
        disabled={value === undefined}
        onClick={(): void => void ((value ?? 0) < (most ?? Number.POSITIVE_INFINITY) && adjust(1))}
      >
        +
      </button>
      <progress
        aria-hidden="true"
        value={value ?? 0}
        max={most || 1}
        data-low={(value ?? 0) * 4 <= (most ?? 0) || undefined}
      />
      {details.length > 0 && (
        <div class="details">
          <Details item={item} />
        </div>
      )}
    </li>
  );
}

export function Tile({ item: { label, cell, figure, aside } }: ItemProps): JSX.Element {
  const small = cell === undefined ? undefined : (figure ?? aside);
  return (
    <li class="tile">
      <span class="name">{label}</span>
      {cell === undefined ? <b>{figure}</b> : <CellView cell={cell} />}
      {small && <span class={figure ? "follows figure" : "follows"}>{small}</span>}
    </li>
  );
}

export function Line({ item: { label, cell, tick, figure, aside } }: ItemProps): JSX.Element {
  return (
    <li class="line">
      {tick ? <Tick cell={tick} /> : <span class="tick" />}
      <span class="name">{label}</span>
      {aside && <span class="follows">{aside}</span>}
      {figure && <b class="follows figure">{figure}</b>}
      {cell && <CellView cell={cell} />}
    </li>
  );
}

export function Roll({ item }: ItemProps): JSX.Element {
  const { label: name, cell, aside } = item as Required<Item>;
  const { was, set } = useCell(cell);
  return (
    <li class="saved-roll">
      <span class="name">
        {name} <span class="follows">{aside}</span>
      </span>
      <CellView cell={cell} />
      <Details item={item} named />
      <button
        type="button"
        class="quiet"
        aria-label={useVoice().say(sheetText.remove, { name })}
        onClick={(): void => set("", was)}
      >
        ×
      </button>
    </li>
  );
}

export function Note({ item: { label, cell } }: ItemProps): JSX.Element {
  return (
    <li class="note-line">
      <span class="name">{label}</span>
      {cell && <CellView cell={cell} />}
    </li>
  );
}

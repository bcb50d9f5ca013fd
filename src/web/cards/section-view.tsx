import type { ComponentType, JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { LONGEST_TYPED } from "../../api/desk/cards/shapes.ts";
import { cellsOf, type Item, type Section, sameAddress } from "../../cards/layout/shapes.ts";
import { nameKey } from "../../text/fold.ts";
import { useVoice } from "../shell/preferences.ts";
import { Search } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { SheetContext } from "./cells.tsx";
import { type ItemProps, Line, Note, Pool, Roll, Tile } from "./items.tsx";
import { sheetText } from "./messages.ts";
import type { OpenCard } from "./open-card.ts";
import { unsavedIn } from "./outbox.ts";

const VIEWS: Readonly<Record<Section["shape"], ComponentType<ItemProps>>> = {
  pools: Pool,
  tiles: Tile,
  list: Line,
  rolls: Roll,
  notes: Note,
};

/** A list of more items than this gets a search, and folds its untrained skills away. */
const LONG_LIST = 24;
/** A card with fewer trained skills than this is still being filled in. */
const FEWEST_TRAINED = 3;

function keyOf({ cell, label }: Item): string {
  return cell === undefined ? label : `${cell.kind}/${cell.name}`;
}

/** What was added here and has not reached the card yet. */
function unsavedItems({ state: { sheet, held } }: OpenCard, kind: Section["adds"]): Item[] {
  const added = unsavedIn(held).filter(({ edit }) => edit.kind === kind);
  const cells = added.length === 0 ? [] : (sheet?.sections ?? []).flatMap(({ items }) => items.flatMap(cellsOf));
  const names = added.flatMap(({ edit }) => (cells.some((cell) => sameAddress(cell, edit)) ? [] : edit.name));
  return kind
    ? [...new Set(names)].map((name) => ({ label: name, cell: { kind, name, label: name, stored: "" } }))
    : [];
}

interface AdderProps {
  readonly kind: NonNullable<Section["adds"]>;
  readonly suggested: string;
}

function Adder({ kind, suggested }: AdderProps): JSX.Element {
  const voice = useVoice();
  const { card } = useContext(SheetContext);
  const [typed, setTyped] = useState<{ readonly name: string; readonly to: string }>();
  const first = useRef<HTMLInputElement>(null);
  useEffect(() => first.current?.focus(), [typed === undefined]);
  const text = sheetText.adding[kind];
  if (typed === undefined)
    return (
      <button type="button" class="quiet link" onClick={(): void => setTyped({ name: suggested, to: "" })}>
        {voice.say(text.open)}
      </button>
    );
  const name = typed.name.trim();
  const isWhole = name !== "" && typed.to.trim() !== "";
  const add = (): void => {
    if (!isWhole) return;
    card.edit({ kind, name, was: "", to: typed.to }, name);
    setTyped(undefined);
  };
  const box = (field: "name" | "to", label: string): JSX.Element => (
    <label class="field">
      <span class="muted">{label}</span>
      <input
        type="text"
        ref={field === "name" ? first : undefined}
        value={typed[field]}
        maxLength={LONGEST_TYPED}
        autocapitalize="off"
        onInput={({ currentTarget }): void => setTyped({ ...typed, [field]: currentTarget.value })}
      />
    </label>
  );
  return (
    <Form class="adder" onSend={add}>
      {box("name", voice.say(sheetText.name))}
      {box("to", voice.say(text.content))}
      <button type="button" onClick={(): void => setTyped(undefined)}>
        {voice.say(sheetText.cancel)}
      </button>
      <button type="submit" class="primary" disabled={!isWhole}>
        {voice.say(sheetText.add)}
      </button>
    </Form>
  );
}

export function SectionView({ section }: { readonly section: Section }): JSX.Element {
  const voice = useVoice();
  const { card } = useContext(SheetContext);
  const { shape, title, hint, adds } = section;
  const items = [...section.items, ...unsavedItems(card, adds)];
  // A skill that has been on the screen stays there, though an edit takes it back to its base value.
  const seen = useRef(new Set<string>()).current;
  const unsaved = unsavedIn(card.state.held);
  for (const item of items)
    if (!item.untrained || unsaved.some(({ edit }) => edit.name === item.cell?.name)) seen.add(keyOf(item));
  const [search, setSearch] = useState("");
  const [showsAll, setShowsAll] = useState(seen.size < FEWEST_TRAINED);
  const isLong = shape === "list" && items.length > LONG_LIST;
  const key = nameKey(search);
  const shown = items.filter((item) =>
    key === ""
      ? showsAll || !isLong || seen.has(keyOf(item))
      : [item.label, ...(item.aliases?.split("|") ?? [])].some((name) => nameKey(name).includes(key)),
  );
  const View = VIEWS[shape];
  return (
    <section class={`card sheet-section ${shape}-section`} aria-label={title}>
      <div class="card-head">
        <h2>{title}</h2>
        {isLong && <Search label={voice.say(sheetText.search)} value={search} onSearch={setSearch} />}
      </div>
      {hint && <p class="muted">{hint}</p>}
      <ul>
        {shown.map((item) => (
          <View key={keyOf(item)} item={item} />
        ))}
      </ul>
      {key !== "" && shown.length === 0 && <p class="muted">{voice.say(sheetText.noMatch)}</p>}
      {adds && (
        <div class="row spread">
          {isLong && key === "" && seen.size < items.length && (
            <button
              type="button"
              class="quiet link"
              aria-expanded={showsAll}
              onClick={(): void => setShowsAll(!showsAll)}
            >
              {voice.say(showsAll ? sheetText.hideUntrained : sheetText.showUntrained, {
                count: items.length - seen.size,
              })}
            </button>
          )}
          <Adder kind={adds} suggested={shown.length === 0 ? search : ""} />
        </div>
      )}
    </section>
  );
}

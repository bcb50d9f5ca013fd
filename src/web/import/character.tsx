import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Imported, sheetFields, sheetText } from "../../features/sheet/index.ts";
import { nameKey } from "../../text/fold.ts";
import { useVoice } from "../shell/preferences.ts";
import { Search } from "../widgets/fields.tsx";
import { importPageText as text } from "./messages.ts";

/** A list no longer than this needs no search. */
const SHORT_LIST = 8;

/** The items of a field's lines. A gap inside brackets or in a sentence is a part of its item. */
function itemsOf(lines: string, gap: string): string[] {
  const items: string[] = [];
  for (const part of lines.split("\n").flatMap((line) => (/[.。]$/.test(line) ? line : line.split(gap)))) {
    const last = items.at(-1) ?? "";
    if (last.split(/[(（]/).length > last.split(/[)）]/).length && gap !== "\n")
      items[items.length - 1] = last + gap + part;
    else items.push(part);
  }
  return items;
}

/** What may be wrong comes first, then what will be stored, then what was passed over. */
export function Character({ character: { card, lines, warnings } }: { readonly character: Imported }): JSX.Element {
  const voice = useVoice();
  return (
    <div class="stack">
      {warnings.length > 0 && <p class="notice">{warnings.join("\n")}</p>}
      <dl class="import-sheet">
        {sheetFields(card, voice).map(({ name, value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {itemsOf(value, name === voice.say(sheetText.parts.notes) ? "\n" : voice.say(sheetText.gap)).map(
                (item) => (
                  <span key={item}>{item}</span>
                ),
              )}
            </dd>
          </div>
        ))}
      </dl>
      {lines.length > 0 && <p class="muted">{lines.join("\n")}</p>}
    </div>
  );
}

interface RowProps {
  readonly character: Imported;
  readonly isChosen: boolean;
  onToggle(): void;
}

function Row({ character, isChosen, onToggle }: RowProps): JSX.Element {
  const voice = useVoice();
  const [isOpen, setOpen] = useState(false);
  const name = character.card.name || voice.say(text.unnamed);
  return (
    <li>
      <label>
        <input type="checkbox" checked={isChosen} aria-label={voice.say(text.take, { name })} onChange={onToggle} />
      </label>
      <details onToggle={(event): void => setOpen(event.currentTarget.open)}>
        <summary>
          {name} {character.warnings.length > 0 && <mark>{voice.say(text.check)}</mark>}
        </summary>
        {isOpen && <Character character={character} />}
      </details>
    </li>
  );
}

interface ListProps {
  readonly characters: readonly Imported[];
  /** The places in the list of those that are ticked. */
  readonly chosen: ReadonlySet<number>;
  onChoose(chosen: ReadonlySet<number>): void;
}

export function CharacterList({ characters, chosen, onChoose }: ListProps): JSX.Element {
  const voice = useVoice();
  const [sought, setSought] = useState("");
  const shown = [...characters.entries()].filter(([, { card }]) => nameKey(card.name).includes(nameKey(sought)));
  const toggle = (index: number): void =>
    onChoose(new Set(chosen.has(index) ? [...chosen].filter((other) => other !== index) : [...chosen, index]));
  return (
    <div class="stack">
      {characters.length > SHORT_LIST && (
        <div class="row wrap">
          <Search label={voice.say(text.filter)} value={sought} onSearch={setSought} />
          <button type="button" onClick={(): void => onChoose(new Set([...chosen, ...shown.map(([index]) => index)]))}>
            {voice.say(text.all)}
          </button>
          <button type="button" onClick={(): void => onChoose(new Set())}>
            {voice.say(text.none)}
          </button>
        </div>
      )}
      <ul class="import-list">
        {shown.map(([index, character]) => (
          <Row key={index} character={character} isChosen={chosen.has(index)} onToggle={(): void => toggle(index)} />
        ))}
      </ul>
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../cards/string/entry.ts";
import { CATALOGUE } from "../../catalogue.ts";
import { type Contents, usableName } from "../../features/sheet/index.ts";
import { useVoice } from "../shell/preferences.ts";
import { Select, TextField } from "../widgets/fields.tsx";
import { Character, CharacterList } from "./character.tsx";
import { Destination, type Stored } from "./destination.tsx";
import { importPageText as text } from "./messages.ts";

interface PreviewProps {
  readonly contents: Contents;
  /** The names of the files. */
  readonly origin: string;
  onGame(game: string): void;
  onBack(): void;
  onStored(stored: Stored): void;
}

export function Preview({
  contents: { characters, failures },
  origin,
  onGame,
  onBack,
  onStored,
}: PreviewProps): JSX.Element {
  const voice = useVoice();
  const heading = useRef<HTMLHeadingElement>(null);
  const [chosen, setChosen] = useState<ReadonlySet<number>>(new Set(characters.keys()));
  const [typedName, setTypedName] = useState<string>();
  useEffect(() => heading.current?.focus(), []);
  useEffect(() => setChosen(new Set(characters.keys())), [characters.length]);
  const [first] = characters;
  const only = characters.length === 1 ? first : undefined;
  const cards = useMemo(() => {
    if (only === undefined) return characters.flatMap(({ card }, index) => (chosen.has(index) ? card : []));
    const name = usableName(typedName ?? only.card.name);
    return [{ ...only.card, name, named: name !== "" }];
  }, [characters, chosen, typedName]);
  return (
    <div class="import-preview">
      <section class="card stack">
        <div class="import-head">
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {voice.say(text.found, { count: characters.length })}
            </h2>
            <p class="muted">{first?.source === undefined ? origin : `${origin} · ${first.source}`}</p>
          </div>
          <button type="button" onClick={onBack}>
            {voice.say(text.back)}
          </button>
        </div>
        <div class="import-fields">
          {only && (
            <TextField
              label={voice.say(text.name)}
              maxLength={LONGEST_NAME}
              value={typedName ?? only.card.name}
              onType={setTypedName}
            />
          )}
          {first?.source === undefined && (
            <Select
              label={voice.say(text.game)}
              options={CATALOGUE.systems.map(({ id, title }) => [id, voice.say(title)])}
              chosen={first?.card.game ?? ""}
              onChoose={onGame}
            />
          )}
        </div>
        {failures.length > 0 && <p class="notice bad">{failures.join("\n")}</p>}
        {only ? (
          <Character character={only} />
        ) : (
          <CharacterList characters={characters} chosen={chosen} onChoose={setChosen} />
        )}
      </section>
      <Destination cards={cards} isWhole={characters.every(({ source }) => source !== undefined)} onStored={onStored} />
    </div>
  );
}

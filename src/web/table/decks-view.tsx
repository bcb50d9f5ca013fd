import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report, TableDeck } from "../../api/desk/table/shapes.ts";
import { nameKey } from "../../text/fold.ts";
import { useCurrent } from "../desk/use-return.ts";
import { type CallApi, useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Search, TextArea, TextField } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { Awaited } from "../widgets/notices.tsx";
import { tableText, deckText as text } from "./messages.ts";
import { FileButton, Outcome, type ViewProps } from "./pieces.tsx";

const MOST_NAMES = 24;

interface DeckProps extends ViewProps {
  readonly deck: TableDeck;
  readonly names: readonly string[];
  onDeleted(): void;
}

function Deck({ path, deck: { name, source, entries }, names, onDeleted }: DeckProps): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const [drawn, setDrawn] = useState<Report>();
  const remove = (): void => {
    if (confirm(voice.say(tableText.confirmDelete, { name })))
      action.run((call) => call("DELETE", path, { name }).then(onDeleted));
  };
  const draw = (group: string): void =>
    action.run((call) => call<Report>("POST", `${path}/draw`, { name: group }).then(setDrawn));
  return (
    <div class="card stack">
      <div class="card-head">
        <h3>
          <bdi>{name}</bdi>{" "}
          <span class="muted">
            {voice.say(text.sources[source])} · {voice.say(text.entries, { count: entries })}
          </span>
        </h3>
        {source === "place" && (
          <button type="button" class="quiet" aria-label={voice.say(text.remove, { name })} onClick={remove}>
            {voice.say(tableText.remove)}
          </button>
        )}
      </div>
      <div class="chips">
        {names.slice(0, MOST_NAMES).map((group) => (
          <button
            key={group}
            type="button"
            aria-label={voice.say(text.draw, { name: group })}
            onClick={(): void => draw(group)}
          >
            {group}
          </button>
        ))}
      </div>
      {names.length > MOST_NAMES && (
        <p class="muted">{voice.say(tableText.more, { count: names.length - MOST_NAMES })}</p>
      )}
      <Outcome report={drawn} error={action.error} />
    </div>
  );
}

function AddDeck({ path, onAdded }: ViewProps & { onAdded(): void }): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const [report, setReport] = useState<Report>();
  const [name, setName] = useState("");
  const [entries, setEntries] = useState("");
  const upload = (files: File[]): void =>
    action.run(async (call) => {
      const { uploadDecks } = await import("../decks/upload.ts");
      const here: CallApi = (method, _path, body) => call(method, path, body);
      const [added, failures]: [string[], string[]] = [[], []];
      for await (const { file, lines, failed } of uploadDecks(files, here, voice))
        (failed ? failures : added).push(failed ? `${file}: ${lines.join("\n")}` : lines.join("\n"));
      onAdded();
      if (added.length === 0) throw new Error(failures.join("\n"));
      setReport({ text: added.join("\n"), warnings: failures });
    });
  const create = (): void =>
    action.run(async (call) => {
      setReport(await call<Report>("POST", `${path}/new`, { name, text: entries }));
      setName("");
      setEntries("");
      onAdded();
    });
  return (
    <Form class="card stack" onSend={create}>
      <div class="card-head">
        <h3>{voice.say(text.add)}</h3>
        <FileButton label={voice.say(text.choose)} multiple disabled={action.busy} onChoose={upload} />
      </div>
      <p class="muted">{voice.say(text.formats)}</p>
      <Outcome report={report} error={action.error} />
      <TextField label={voice.say(tableText.name)} value={name} onType={setName} />
      <TextArea
        label={voice.say(text.lines)}
        rows={4}
        placeholder={voice.say(text.example)}
        value={entries}
        onType={setEntries}
      />
      <div class="row">
        <button type="submit" class="primary" disabled={action.busy || name.trim() === "" || entries.trim() === ""}>
          {voice.say(tableText.save)}
        </button>
      </div>
    </Form>
  );
}

export function DecksView({ path }: ViewProps): JSX.Element {
  const voice = useVoice();
  const loaded = useCurrent<{ decks: TableDeck[] }>("table", path);
  const [search, setSearch] = useState("");
  const matches = (name: string): boolean => nameKey(name).includes(nameKey(search));
  return (
    <Awaited loaded={loaded}>
      {({ decks }): JSX.Element => (
        <div class="sided">
          <div class="stack">
            <Search label={voice.say(text.search)} value={search} onSearch={setSearch} />
            <p class="muted">{voice.say(text.intro)}</p>
            {decks.map((deck) => {
              const names = matches(deck.name) ? deck.names : deck.names.filter(matches);
              const props = { path, deck, names, onDeleted: loaded.reload };
              return (names.length > 0 || matches(deck.name)) && <Deck key={deck.source + deck.name} {...props} />;
            })}
          </div>
          <AddDeck path={path} onAdded={loaded.reload} />
        </div>
      )}
    </Awaited>
  );
}

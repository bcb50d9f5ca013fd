import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { NonPlayer, Report } from "../../api/desk/table/shapes.ts";
import { nameKey } from "../../text/fold.ts";
import { useCurrent } from "../desk/use-return.ts";
import { useAction, useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Search, TextArea, TextField } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { Awaited } from "../widgets/notices.tsx";
import { tableText, npcText as text } from "./messages.ts";
import { Outcome, type ViewProps } from "./pieces.tsx";

const MOST_LISTED = 60;

type Saved = Report & { readonly name: string };

interface EditorProps extends ViewProps {
  readonly was?: NonPlayer;
  onSaved(saved: Saved): void;
  onCancel?(): void;
}

function Editor({ path, was, onSaved, onCancel }: EditorProps): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const [name, setName] = useState(was?.name ?? "");
  const [values, setValues] = useState(was?.values ?? "");
  const body = { name, values, was: was && { name: was.name, values: was.values } };
  return (
    <Form class="stack" onSend={(): void => action.run((call) => call<Saved>("PUT", path, body).then(onSaved))}>
      <TextField label={voice.say(tableText.name)} value={name} onType={setName} />
      <TextArea
        label={voice.say(text.values)}
        rows={6}
        placeholder={voice.say(text.example)}
        value={values}
        onType={setValues}
      />
      <Outcome error={action.error} />
      <div class="row">
        <button type="submit" class="primary" disabled={action.busy || values.trim() === ""}>
          {voice.say(tableText.save)}
        </button>
        {onCancel && (
          <button type="button" class="quiet" onClick={onCancel}>
            {voice.say(tableText.cancel)}
          </button>
        )}
      </div>
    </Form>
  );
}

interface OpenedProps extends ViewProps {
  readonly name: string;
  onSaved(saved: Saved): void;
  onDeleted(): void;
}

function Opened({ path, name, onSaved, onDeleted }: OpenedProps): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const [editing, setEditing] = useState(false);
  const loaded = useLoaded<NonPlayer>(`${path}/one?name=${encodeURIComponent(name)}`);
  const remove = (): void => {
    if (confirm(voice.say(tableText.confirmDelete, { name })))
      action.run((call) => call("DELETE", path, { name }).then(onDeleted));
  };
  const cancel = (): void => {
    setEditing(false);
    loaded.reload();
  };
  return (
    <Awaited loaded={loaded}>
      {(npc): JSX.Element =>
        editing ? (
          <Editor path={path} was={npc} onSaved={onSaved} onCancel={cancel} />
        ) : (
          <>
            <dl class="npc-sheet">
              {npc.fields.map((field) => (
                <div key={field.name}>
                  <dt class="muted">{field.name}</dt>
                  <dd>{field.value}</dd>
                </div>
              ))}
            </dl>
            <p class="muted">{voice.say(text.howToUse, npc)}</p>
            <Outcome error={action.error} />
            <div class="row">
              <button type="button" onClick={(): void => setEditing(true)}>
                {voice.say(tableText.edit)}
              </button>
              <button type="button" class="quiet" disabled={action.busy} onClick={remove}>
                {voice.say(tableText.remove)}
              </button>
            </div>
          </>
        )
      }
    </Awaited>
  );
}

export function NonPlayersView({ path }: ViewProps): JSX.Element {
  const voice = useVoice();
  const loaded = useCurrent<{ names: string[] }>("table", path);
  const [search, setSearch] = useState("");
  // Each choice is a new object, and its count a new key, so that a non-player is read again once it is saved.
  const [{ name, report, count }, setOpened] = useState<{ name?: string; report?: Report; count: number }>({
    count: 0,
  });
  const panel = useRef<HTMLElement>(null);
  useEffect(() => void (count > 0 && panel.current?.scrollIntoView({ block: "nearest" })), [count]);
  const open = (chosen?: string, said?: Report): void => setOpened({ name: chosen, report: said, count: count + 1 });
  const onChanged = (saved?: Saved): void => {
    open(saved?.name, saved);
    loaded.reload();
  };
  return (
    <Awaited loaded={loaded}>
      {({ names }): JSX.Element => {
        const found = names.filter((each) => nameKey(each).includes(nameKey(search)));
        return (
          <div class="keeper-split">
            <section class="card stack">
              <div class="card-head">
                <h3>{voice.say(text.count, { count: names.length })}</h3>
                <button type="button" onClick={(): void => open()}>
                  {voice.say(text.add)}
                </button>
              </div>
              {names.length > 10 && <Search label={voice.say(text.search)} value={search} onSearch={setSearch} />}
              <div class="chips">
                {found.slice(0, MOST_LISTED).map((each) => (
                  <button key={each} type="button" aria-pressed={each === name} onClick={(): void => open(each)}>
                    {each}
                  </button>
                ))}
              </div>
              <p class="muted">
                {found.length > MOST_LISTED
                  ? voice.say(tableText.more, { count: found.length - MOST_LISTED })
                  : voice.say(text.intro)}
              </p>
            </section>
            <section class="card stack" ref={panel}>
              <h3>{name ?? voice.say(text.fresh)}</h3>
              <Outcome report={report} />
              {name === undefined ? (
                <Editor key={count} path={path} onSaved={onChanged} />
              ) : (
                <Opened key={count} path={path} name={name} onSaved={onChanged} onDeleted={(): void => onChanged()} />
              )}
            </section>
          </div>
        );
      }}
    </Awaited>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../../api/desk/table/shapes.ts";
import type { SentenceView, PersonaView as Shown } from "../../features/persona/desk.ts";
import { LARGEST_IMPORT } from "../../features/persona/limits.ts";
import { personaText as chatText, importText, topicNames } from "../../features/persona/messages.ts";
import { TOPICS, type Topic } from "../../features/persona/sentences.ts";
import { nameKey } from "../../text/fold.ts";
import { useAction, useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { download } from "../widgets/download.ts";
import { Search, TextField } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { Awaited } from "../widgets/notices.tsx";
import { tableText, personaText as text } from "./messages.ts";
import { FileButton, Outcome, type ViewProps } from "./pieces.tsx";
import { SentenceRow } from "./sentence-row.tsx";

interface PanelProps extends ViewProps {
  readonly persona: Shown;
  onSaved(): void;
}

function Identity({ path, persona, onSaved }: PanelProps): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const [typed, setTyped] = useState<string>();
  const [report, setReport] = useState<Report>();
  const name = typed ?? persona.name;
  const done = (said?: Report): void => {
    setReport(said);
    onSaved();
  };
  const named = { text: voice.say(chatText.named, { name: name.trim() || persona.inheritedName }), warnings: [] };
  const rename = (): void => action.run((call) => call("PUT", `${path}/name`, { name }).then(() => done(named)));
  const load = ([file]: File[]): void =>
    action.run(async (call) => {
      if (file === undefined || file.size > LARGEST_IMPORT)
        throw new Error(voice.say(importText.tooLarge, { kilobytes: LARGEST_IMPORT / 1024 }));
      done(await call<Report>("POST", `${path}/import`, { text: await file.text() }));
      setTyped(undefined);
    });
  const reset = (): void => {
    if (!confirm(voice.say(text.confirmReset))) return;
    setTyped(undefined);
    action.run((call) => call("DELETE", path).then(() => done()));
  };
  const isEmpty = persona.name === "" && persona.sentences.every(({ variants }) => variants.length === 0);
  const save = (): void => download("persona.json", new Blob([persona.exported], { type: "application/json" }));
  return (
    <Form class="card stack" onSend={rename}>
      <div class="row name-row">
        <TextField label={voice.say(text.name)} placeholder={persona.inheritedName} value={name} onType={setTyped} />
        <button type="submit" disabled={action.busy || name === persona.name}>
          {voice.say(text.rename)}
        </button>
      </div>
      <div class="row wrap">
        <FileButton label={voice.say(text.load)} disabled={action.busy} onChoose={load} />
        <button type="button" disabled={isEmpty} onClick={save}>
          {voice.say(text.export)}
        </button>
        <button type="button" class="quiet" disabled={isEmpty || action.busy} onClick={reset}>
          {voice.say(text.reset)}
        </button>
      </div>
      <p class="muted">{voice.say(text.intro)}</p>
      <Outcome report={report} error={action.error} />
    </Form>
  );
}

function Sentences({ persona, ...props }: PanelProps): JSX.Element {
  const voice = useVoice();
  const [topic, setTopic] = useState<Topic>("verdicts");
  const [search, setSearch] = useState("");
  const key = nameKey(search);
  const isShown = ({ id, own, variants, inherited, topic: about }: SentenceView): boolean =>
    key === ""
      ? about === topic
      : [id, own, ...[...variants, ...inherited].map(([each]) => each)].some((each) => nameKey(each).includes(key));
  const shown = persona.sentences.filter(isShown);
  const choose = (chosen: Topic): void => {
    setTopic(chosen);
    setSearch("");
  };
  return (
    <div class="card stack">
      <Search label={voice.say(text.search)} value={search} onSearch={setSearch} />
      <div class="chips">
        {TOPICS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={key === "" && each === topic}
            onClick={(): void => choose(each)}
          >
            {voice.say(topicNames[each])}
          </button>
        ))}
      </div>
      {shown.length === 0 && <p class="muted">{voice.say(tableText.noMatch)}</p>}
      <ul class="keeper-list">
        {shown.map((sentence) => (
          <SentenceRow key={sentence.id} sentence={sentence} mayEdit={persona.mayEdit} {...props} />
        ))}
      </ul>
    </div>
  );
}

export function PersonaView({ path }: ViewProps): JSX.Element {
  const voice = useVoice();
  const loaded = useLoaded<Shown>(path);
  return (
    <Awaited loaded={loaded}>
      {(persona): JSX.Element => (
        <div class="keeper-split">
          {persona.mayEdit ? (
            <Identity path={path} persona={persona} onSaved={loaded.reload} />
          ) : (
            <p class="notice">{voice.say(text.readOnly)}</p>
          )}
          <Sentences path={path} persona={persona} onSaved={loaded.reload} />
        </div>
      )}
    </Awaited>
  );
}

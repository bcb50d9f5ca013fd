import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DeckSummary } from "../../features/decks/index.ts";
import { clip } from "../../text/clip.ts";
import { useAction, useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { decksPageText } from "./messages.ts";
import type { UploadResult } from "./upload.ts";

export function DecksTab(): JSX.Element {
  const voice = useVoice();
  const { answer, error, reload } = useLoaded<{ decks: DeckSummary[] }>("/decks");
  const action = useAction();
  const [results, setResults] = useState<readonly UploadResult[]>([]);
  const add = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    setResults([]);
    action.run(async (call) => {
      const { uploadDecks } = await import("./upload.ts");
      for await (const result of uploadDecks(files, call, voice)) setResults((before) => [...before, result]);
      reload();
    });
  };
  const remove = (name: string): void => {
    if (!confirm(voice.say(decksPageText.confirm, { name }))) return;
    setResults([]);
    action.run((call) => call("DELETE", "/decks", { name }).then(reload));
  };
  const problem = action.error ?? error?.message;
  return (
    <div class="stack">
      <section class="card stack">
        <p>{voice.say(decksPageText.intro)}</p>
        <label class="field">
          <span class="field-name">{voice.say(decksPageText.choose)}</span>
          <input
            type="file"
            multiple
            disabled={action.busy}
            onChange={({ currentTarget }): void => add(currentTarget)}
          />
        </label>
        <div class="stack" role="status">
          {results.map((result, at) => (
            <Result key={at} {...result} />
          ))}
          {action.busy && <p class="muted">{voice.say(decksPageText.working)}</p>}
          {problem && <p class="notice bad">{problem}</p>}
        </div>
      </section>
      {answer?.decks.length === 0 && <p class="muted">{voice.say(decksPageText.none)}</p>}
      {answer?.decks.map((deck) => (
        <DeckCard key={deck.name} deck={deck} busy={action.busy} onRemove={(): void => remove(deck.name)} />
      ))}
    </div>
  );
}

function Result({ file, lines, failed }: UploadResult): JSX.Element {
  return (
    <div class={failed ? "notice bad" : "notice"}>
      <strong>{file}</strong>
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </div>
  );
}

interface DeckCardProps {
  readonly deck: DeckSummary;
  readonly busy: boolean;
  onRemove(): void;
}

function DeckCard({ deck: { name, entries, bytes, names }, busy, onRemove }: DeckCardProps): JSX.Element {
  const voice = useVoice();
  return (
    <section class="card stack" aria-label={name}>
      <div class="card-head">
        <h2>{name}</h2>
        <button type="button" class="quiet" disabled={busy} onClick={onRemove}>
          {voice.say(decksPageText.remove)}
        </button>
      </div>
      <p class="muted">{voice.say(decksPageText.size, { entries, kilobytes: Math.ceil(bytes / 1024) })}</p>
      <p>{clip(names.join(" · "), 300)}</p>
    </section>
  );
}

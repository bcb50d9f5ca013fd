import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LOCALES } from "../../core/messages/locale.ts";
import { useAction } from "../shell/api.ts";
import { LANGUAGE_NAMES } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { Select } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { guideText } from "./guide-messages.ts";
import { type GuideProps, Outcome, useSteps } from "./guide-parts.tsx";
import { Address } from "./status.tsx";

export function ChoicesCard({ status, reload }: GuideProps): JSX.Element {
  const voice = useVoice();
  const text = guideText.choices;
  const [games, setGames] = useState(status.choices?.games ?? []);
  const [lang, setLang] = useState(status.choices?.lang ?? "");
  const request = useSteps(reload);
  const without = (id: string): string[] => games.filter((each) => each !== id);
  const ticked = status.games.filter(({ id }) => games.includes(id)).map(({ id, title }) => [id, title] as const);
  const languages = [
    ["", voice.say(text.automatic)] as const,
    ...LOCALES.map((tag) => [tag, LANGUAGE_NAMES[tag]] as const),
  ];
  return (
    <Form
      class="card stack"
      onSend={(): void => request.send("PUT", "/setup/choices", { games, lang: lang || undefined })}
    >
      <h2>{voice.say(text.title)}</h2>
      <fieldset class="games">
        <legend class="field-name">{voice.say(text.games)}</legend>
        {status.games.map(({ id, title }) => (
          <label key={id} class="row">
            <input
              type="checkbox"
              checked={games.includes(id)}
              onChange={(): void => setGames(games.includes(id) ? without(id) : [...games, id])}
            />
            {title}
          </label>
        ))}
      </fieldset>
      <p class="muted">{voice.say(text.effect)}</p>
      {status.fixedDefaults.length > 0 && (
        <p class="notice">{voice.say(guideText.inEnvironment, { names: status.fixedDefaults })}</p>
      )}
      <div class="secret-entry">
        {games.length > 1 && (
          <Select
            label={voice.say(text.first)}
            options={ticked}
            chosen={games[0]}
            onChoose={(id): void => setGames([id, ...without(id)])}
          />
        )}
        <Select label={voice.say(text.language)} options={languages} chosen={lang} onChoose={setLang} />
        <button type="submit" class="primary" disabled={request.busy}>
          {voice.say(text.save)}
        </button>
      </div>
      <Outcome {...request} />
    </Form>
  );
}

export function SuperusersCard({ status, reload }: GuideProps): JSX.Element {
  const voice = useVoice();
  const text = guideText.superusers;
  const [given, setGiven] = useState<{ code: string; minutes: number }>();
  const action = useAction();
  // A code works once, so it goes when someone new is listed.
  useEffect(() => setGiven(undefined), [status.superusers.length]);
  const make = (): void => action.run((call) => call<typeof given>("POST", "/setup/superusers").then(setGiven));
  const remove = (id: string): void =>
    action.run((call) => call("DELETE", `/setup/superusers/${encodeURIComponent(id)}`).then(reload));
  return (
    <section class="card stack" aria-label={voice.say(text.title)}>
      <h2>{voice.say(text.title)}</h2>
      <div class="row spread">
        <p>{voice.say(text.lead)}</p>
        <button type="button" onClick={make}>
          {voice.say(text.make)}
        </button>
      </div>
      {given && <Address label={voice.say(text.send, { minutes: given.minutes })} url={`.superuser ${given.code}`} />}
      {status.superusers.map(({ id, name }) => (
        <div key={id} class="row spread">
          <span>
            {name} <code>{id}</code>
          </span>
          <button type="button" class="quiet" onClick={(): void => remove(id)}>
            {voice.say(text.remove)}
          </button>
        </div>
      ))}
      <Outcome {...action} />
    </section>
  );
}

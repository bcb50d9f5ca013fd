import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Report, TableSetting } from "../../api/desk/table/shapes.ts";
import type { Message } from "../../core/messages/message.ts";
import { useCurrent } from "../desk/use-return.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { CopyButton } from "../widgets/copy-button.tsx";
import { Awaited } from "../widgets/notices.tsx";
import { settingText as text } from "./messages.ts";
import { Outcome, type ViewProps } from "./pieces.tsx";

const RESET = "reset";
const LANGUAGES: Readonly<Record<string, string>> = { en: "English", "zh-CN": "简体中文", "zh-TW": "繁體中文" };
const CHOICES: Readonly<Record<string, Message>> = text.choices;

interface RowProps extends ViewProps {
  readonly setting: TableSetting;
  onSaved(): void;
}

/** The control always shows what is in force. A choice that takes an admin becomes a command to send. */
function SettingRow({ path, setting, onSaved }: RowProps): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const id = useId();
  const [report, setReport] = useState<Report>();
  const [wanted, setWanted] = useState<string>();
  const { key, meaning, value = RESET, allowed, explained, editable } = setting;
  const choose = (control: HTMLInputElement | HTMLSelectElement): void => {
    const chosen = control.value.trim() || RESET;
    control.value = value;
    if (!editable) setWanted(chosen);
    else action.run((call) => call<Report>("PUT", path, { key, value: chosen }).then(setReport).then(onSaved));
  };
  const nameOf = (choice: string, name: string): string => {
    const said = CHOICES[choice];
    return said ? voice.say(said) : (LANGUAGES[choice] ?? name);
  };
  const command = `.config ${key} ${wanted}`;
  return (
    <li class="setting">
      <label for={id}>
        <span>{meaning}</span>
        <code class="muted">{key}</code>
      </label>
      {"choices" in allowed ? (
        <select id={id} value={value} onChange={({ currentTarget }): void => choose(currentTarget)}>
          {allowed.choices.map(([choice, name]) => (
            <option key={choice} value={choice}>
              {nameOf(choice, name)}
            </option>
          ))}
          <option value={RESET}>{voice.say(text.reset)}</option>
        </select>
      ) : (
        <input
          id={id}
          type="text"
          class="number"
          inputMode="numeric"
          value={value}
          onChange={({ currentTarget }): void => choose(currentTarget)}
        />
      )}
      {explained.length > 0 && (
        <details class="muted">
          <summary>{voice.say(text.explain)}</summary>
          {explained.map(([choice, meaning]) => (
            <p key={choice}>
              <b>{choice}</b> {meaning}
            </p>
          ))}
        </details>
      )}
      <Outcome report={report} error={action.error} />
      {wanted !== undefined && wanted !== value && (
        <div class="field" role="status">
          <p class="muted">{voice.say(text.askAdmin)}</p>
          <p class="to-send">
            <code>{command}</code>
            <CopyButton text={command} label={voice.say(text.copy)} />
          </p>
        </div>
      )}
    </li>
  );
}

export function SettingsView({ path }: ViewProps): JSX.Element {
  const voice = useVoice();
  const loaded = useCurrent<{ settings: TableSetting[] }>("table", path);
  return (
    <Awaited loaded={loaded}>
      {({ settings }): JSX.Element => {
        const groups = [
          [text.yours, settings.filter(({ editable, isFamily }) => editable && !isFamily)],
          [text.admins, settings.filter(({ editable, isFamily }) => !editable && !isFamily)],
          [text.families, settings.filter(({ isFamily }) => isFamily)],
        ] as const;
        return (
          <>
            {settings.some(({ editable }) => !editable) && (
              <p class="muted">{voice.say(text.intro, { named: settings.some(({ editable }) => editable) })}</p>
            )}
            {groups.map(
              ([heading, listed]) =>
                listed.length > 0 && (
                  <section key={heading.id} class="card">
                    <h3>{voice.say(heading)}</h3>
                    <ul class="keeper-list settings">
                      {listed.map((setting) => (
                        <SettingRow key={setting.key} path={path} setting={setting} onSaved={loaded.reload} />
                      ))}
                    </ul>
                  </section>
                ),
            )}
          </>
        );
      }}
    </Awaited>
  );
}

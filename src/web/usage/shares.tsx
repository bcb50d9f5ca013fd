import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Usage } from "../../features/usage/ledger.ts";
import { allowanceOf, RESOURCES, type Resource, readShare, SHARE_SETTINGS } from "../../features/usage/plan.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Form } from "../widgets/form.tsx";
import { amountOf } from "./amounts.ts";
import { usagePageText as text } from "./messages.ts";

export function SharesForm({ usage, reload }: { usage: Usage; reload(): void }): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const [typed, setTyped] = useState<Partial<Record<Resource, string>>>({});
  const [saved, setSaved] = useState(false);
  const save = (): void =>
    action.run(async (call) => {
      await call("PUT", "/usage/shares", typed);
      setSaved(true);
      reload();
    });
  const meaning = (resource: Resource): string => {
    if (usage.fixed.includes(resource)) return voice.say(text.fixedBy, { name: SHARE_SETTINGS[resource] });
    const share = readShare(typed[resource] ?? usage.shares[resource]);
    if (share === undefined) return "?";
    if (share === 0) return voice.say(text.unlimited);
    return `= ${amountOf(resource, allowanceOf(share, resource))}`;
  };
  return (
    <Form class="card stack" onSend={save}>
      <h2>{voice.say(text.allowance)}</h2>
      <p class="muted">{voice.say(text.aboutAllowance)}</p>
      <div class="shares">
        {RESOURCES.map((resource) => (
          <label key={resource} class="field">
            <span class="field-name">{voice.say(text.measures[resource])} %</span>
            <input
              type="text"
              class="number"
              inputMode="decimal"
              disabled={usage.fixed.includes(resource)}
              value={typed[resource] ?? usage.shares[resource]}
              onInput={({ currentTarget }): void => {
                setSaved(false);
                setTyped({ ...typed, [resource]: currentTarget.value });
              }}
            />
            <span class="muted">{meaning(resource)}</span>
          </label>
        ))}
      </div>
      <div class="row wrap">
        <button type="submit" class="primary" disabled={action.busy}>
          {voice.say(text.save)}
        </button>
        <p role="status" class={action.error ? "notice bad" : "muted"}>
          {action.error ?? (saved && voice.say(text.saved))}
        </p>
      </div>
    </Form>
  );
}

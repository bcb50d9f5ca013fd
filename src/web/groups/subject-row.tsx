import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Listed } from "../../features/groups/shapes.ts";
import { spellId, spellSubject } from "../../features/groups/subjects.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Alert } from "../widgets/notices.tsx";
import { groupsPageText as text } from "./messages.ts";

type Deed = "trust" | "silence" | "ban" | "clear" | "leave" | "erase";

const STANDING_AFTER = { trust: "trusted", silence: "silenced", ban: "banned", clear: null } as const;

function deedsFor({ kind, standing, canLeave }: Listed): Deed[] {
  if (standing === "superuser") return ["erase"];
  const rulings = kind === "group" ? (["trust", "silence", "ban"] as const) : (["trust", "ban"] as const);
  return [
    ...(standing === undefined ? [] : (["clear"] as const)),
    ...rulings.filter((deed) => STANDING_AFTER[deed] !== standing),
    ...(canLeave ? (["leave"] as const) : []),
    "erase",
  ];
}

function requestFor(deed: Deed, { kind, id, name }: Listed): [method: string, path: string, body: object] {
  if (deed === "leave") return ["POST", "/groups/leave", { id }];
  if (deed === "erase") return ["POST", "/groups/erase", { kind, id, confirmed: true }];
  return ["PUT", "/groups/standing", { kind, id, name, standing: STANDING_AFTER[deed] }];
}

/** What the page cannot take back is asked about first. */
function questionFor(deed: Deed, { kind }: Listed): typeof text.sureLeave | undefined {
  if (deed === "erase") return kind === "group" ? text.sureEraseGroup : text.sureErasePerson;
  if (deed === "leave") return text.sureLeave;
  return deed === "ban" && kind === "group" ? text.sureBan : undefined;
}

interface RowProps {
  readonly subject: Listed;
  onDone(note: string): void;
}

export function SubjectRow({ subject, onDone }: RowProps): JSX.Element {
  const voice = useVoice();
  const { run, busy, error } = useAction();
  const [asked, setAsked] = useState<Deed>();
  const who = spellSubject(subject);
  const perform = (deed: Deed): void => {
    setAsked(undefined);
    run(async (call) => {
      const { note } = await call<{ note?: string }>(...requestFor(deed, subject));
      onDone(note ?? voice.say(text.done, { deed: voice.say(text[deed]), who }));
    });
  };
  const question = asked && questionFor(asked, subject);
  return (
    <li class="stack">
      <div class="row">
        {subject.name !== "" && <strong>{subject.name}</strong>}
        <code>{spellId(subject)}</code>
        {subject.standing && <span class="state">{voice.say(text[subject.standing])}</span>}
        {subject.present === false && <span class="state">{voice.say(text.gone)}</span>}
        {subject.reason && <span class="muted">{subject.reason}</span>}
      </div>
      {question && <Alert>{voice.say(question, { who })}</Alert>}
      {asked ? (
        <div key="question" class="row">
          <button type="button" onClick={(): void => setAsked(undefined)}>
            {voice.say(text.cancel)}
          </button>
          <button type="button" class="primary" onClick={(): void => perform(asked)}>
            {voice.say(text.confirm)}
          </button>
        </div>
      ) : (
        <div key="deeds" class="row">
          {deedsFor(subject).map((deed) => (
            <button
              key={deed}
              type="button"
              disabled={busy}
              onClick={(): void => (questionFor(deed, subject) ? setAsked(deed) : perform(deed))}
            >
              {voice.say(text[deed])}
            </button>
          ))}
        </div>
      )}
      <Alert>{error}</Alert>
    </li>
  );
}

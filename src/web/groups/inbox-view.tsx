import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Letter, POLICIES, type Policies } from "../../features/groups/records.ts";
import type { Inbox } from "../../features/groups/shapes.ts";
import { spellId, spellPerson, subjectOfChannel } from "../../features/groups/subjects.ts";
import { dateAndTime } from "../../text/time.ts";
import { useAction, useLoaded } from "../shell/api.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { Choice } from "../widgets/choice.tsx";
import { TextField } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { Alert } from "../widgets/notices.tsx";
import { groupsPageText as text } from "./messages.ts";

const PATH = "/groups/inbox";

interface Reloads {
  reload(): void;
}

function RequestRow({ channel, from, comment, reload }: Inbox["requests"][number] & Reloads): JSX.Element {
  const voice = useVoice();
  const { run, busy, error } = useAction();
  const subject = subjectOfChannel(channel);
  const decide = (accept: boolean): void =>
    run((call) => call("POST", `${PATH}/requests`, { channel, accept }).then(reload));
  const who = spellId({ kind: "person", id: from });
  return (
    <li class="stack">
      <p>
        {subject.kind === "group"
          ? voice.say(text.invitation, { who, group: spellId(subject) })
          : voice.say(text.friendRequest, { who })}
        {comment !== "" && <span class="muted"> · {comment}</span>}
      </p>
      <div class="row">
        <button type="button" class="primary" disabled={busy} onClick={(): void => decide(true)}>
          {voice.say(text.accept)}
        </button>
        <button type="button" disabled={busy} onClick={(): void => decide(false)}>
          {voice.say(text.decline)}
        </button>
      </div>
      <Alert>{error}</Alert>
    </li>
  );
}

function LetterRow({ letter, reload }: { readonly letter: Letter } & Reloads): JSX.Element {
  const voice = useVoice();
  const { run, busy, error } = useAction();
  const [answer, setAnswer] = useState("");
  const path = `${PATH}/letters/${letter.number}`;
  const where = subjectOfChannel(letter.channel);
  const sent = (): void => {
    setAnswer("");
    reload();
  };
  const when = dateAndTime(letter.at, voice.locale);
  return (
    <li class="stack">
      <p class="muted">
        {[
          `#${letter.number} ${spellPerson(letter.from)}`,
          ...(where.kind === "group" ? [spellId(where)] : []),
          when,
        ].join(" · ")}
      </p>
      <p class="letter">{letter.text}</p>
      {letter.answer !== undefined && (
        <p class="letter notice good">{voice.say(text.answered, { answer: letter.answer })}</p>
      )}
      <Form class="secret-entry" onSend={(): void => run((call) => call("POST", path, { answer }).then(sent))}>
        <TextField
          label={voice.say(where.kind === "group" ? text.answerInGroup : text.answerPrivately)}
          value={answer}
          onType={setAnswer}
        />
        <button type="submit" class="primary" disabled={busy || answer.trim() === ""}>
          {voice.say(text.send)}
        </button>
        <button
          type="button"
          class="quiet"
          disabled={busy}
          onClick={(): void => run((call) => call("DELETE", path).then(reload))}
        >
          {voice.say(text.discard)}
        </button>
      </Form>
      <Alert>{error}</Alert>
    </li>
  );
}

function PolicyChoices({ policies, reload }: { readonly policies: Policies } & Reloads): JSX.Element {
  const voice = useVoice();
  const { run, error } = useAction();
  const options = POLICIES.map((policy) => [policy, voice.say(text[policy])] as const);
  return (
    <>
      {(["friends", "invitations"] as const).map((key) => (
        <div key={key} class="row spread">
          <span class="field-name">{voice.say(text[key])}</span>
          <Choice
            label={voice.say(text[key])}
            options={options}
            chosen={policies[key]}
            onChoose={(policy): void =>
              run((call) => call("PUT", `${PATH}/policies`, { ...policies, [key]: policy }).then(reload))
            }
          />
        </div>
      ))}
      <p class="muted">{voice.say(text.policyNote)}</p>
      <Alert>{error}</Alert>
    </>
  );
}

export function InboxView(): JSX.Element {
  const voice = useVoice();
  const { answer: inbox, error, reload } = useLoaded<Inbox>(PATH);
  if (inbox === undefined) return <p class="muted">{error?.message ?? voice.say(pageText.loading)}</p>;
  return (
    <div class="stack">
      <Alert>{error?.message}</Alert>
      <section class="card stack">
        <h2>{voice.say(text.requests)}</h2>
        <PolicyChoices policies={inbox.policies} reload={reload} />
        <ul class="subjects">
          {inbox.requests.map((request) => (
            <RequestRow key={request.channel} {...request} reload={reload} />
          ))}
          {inbox.requests.length === 0 && <li class="muted">{voice.say(text.noRequests)}</li>}
        </ul>
      </section>
      <section class="card stack">
        <h2>{voice.say(text.letters)}</h2>
        <ul class="subjects">
          {inbox.letters.map((letter) => (
            <LetterRow key={letter.number} letter={letter} reload={reload} />
          ))}
          {inbox.letters.length === 0 && <li class="muted">{voice.say(text.noLetters)}</li>}
        </ul>
      </section>
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Directory, Listed } from "../../features/groups/shapes.ts";
import { spellSubject, takeSubjects } from "../../features/groups/subjects.ts";
import { nameKey } from "../../text/fold.ts";
import { useLoaded } from "../shell/api.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { Alert } from "../widgets/notices.tsx";
import { groupsPageText as text } from "./messages.ts";
import { SubjectRow } from "./subject-row.tsx";

const MOST_SHOWN = 30;

/** Those that match the search. An id that is typed gets a row even if nothing is known of it, so that it can be banned. */
function matching(all: readonly Listed[], kind: Listed["kind"], search: string): Listed[] {
  const typed = takeSubjects(search).named.flatMap((each) => (each !== "here" && each.kind === kind ? [each] : []));
  const isTyped = ({ id }: Listed): boolean => typed.some((each) => each.id === id);
  return [
    ...all.filter((each) => isTyped(each) || nameKey(spellSubject(each)).includes(nameKey(search))),
    ...typed.filter(({ id }) => !all.some((each) => each.id === id)),
  ];
}

export function DirectoryView(): JSX.Element {
  const voice = useVoice();
  const { answer: directory, error, reload } = useLoaded<Directory>("/groups");
  const [search, setSearch] = useState("");
  const [note, setNote] = useState<string>();
  if (directory === undefined) return <p class="muted">{error?.message ?? voice.say(pageText.loading)}</p>;
  const onDone = (given: string): void => {
    setNote(given);
    reload();
  };
  const lists = [
    ["groups", matching(directory.groups, "group", search)],
    ["people", matching(directory.people, "person", search)],
  ] as const;
  return (
    <div class="stack">
      <label class="card field">
        <span class="field-name">{voice.say(text.search)}</span>
        <input
          type="search"
          value={search}
          placeholder="QQ:12345, QQ-Group:67890"
          onInput={(event): void => setSearch(event.currentTarget.value)}
        />
      </label>
      <Alert>{error?.message}</Alert>
      {directory.unanswered.map((platform) => (
        <p key={platform} class="notice">
          {voice.say(text.unanswered, { platform })}
        </p>
      ))}
      {note !== undefined && (
        <p class="notice outcome" role="status">
          {note}
        </p>
      )}
      {lists.map(([title, found]) => (
        <section key={title} class="card stack">
          <h2>{voice.say(text[title])}</h2>
          <ul class="subjects">
            {found.slice(0, MOST_SHOWN).map((subject) => (
              <SubjectRow key={subject.id} subject={subject} onDone={onDone} />
            ))}
            {found.length === 0 && <li class="muted">{voice.say(text.none)}</li>}
            {found.length > MOST_SHOWN && (
              <li class="muted">{voice.say(text.more, { count: found.length - MOST_SHOWN })}</li>
            )}
          </ul>
        </section>
      ))}
    </div>
  );
}

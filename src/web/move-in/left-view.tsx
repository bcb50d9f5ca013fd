import type { JSX } from "preact";
import type { LeftList } from "../../move-in/sealdice/left-out.ts";
import { useVoice } from "../shell/preferences.ts";
import { download } from "../widgets/download.ts";
import { moveInText } from "./messages.ts";

const MOST_SHOWN = 20;

function save(lists: readonly LeftList[]): void {
  const text = lists.map(({ heading, names }) => [heading, ...names.map((name) => `  ${name}`)].join("\n"));
  download("not-moved.txt", new Blob([text.join("\n\n")], { type: "text/plain;charset=utf-8" }));
}

export function LeftView({ lists }: { lists: readonly LeftList[] }): JSX.Element {
  const voice = useVoice();
  return (
    <section class="card stack">
      <h2>{voice.say(moveInText.leftTitle)}</h2>
      <div>
        {lists.map(({ heading, names }) => (
          <details key={heading} class="move-left">
            <summary>
              <span>{heading}</span>
              <b>{voice.say(moveInText.count, { count: names.length })}</b>
            </summary>
            <ul>
              {names.slice(0, MOST_SHOWN).map((name) => (
                <li key={name}>{name}</li>
              ))}
              {names.length > MOST_SHOWN && <li>{voice.say(moveInText.more, { count: names.length - MOST_SHOWN })}</li>}
            </ul>
          </details>
        ))}
      </div>
      <div class="row">
        <button type="button" onClick={(): void => save(lists)}>
          {voice.say(moveInText.saveList)}
        </button>
      </div>
    </section>
  );
}

import type { JSX } from "preact";
import { CATALOGUE } from "../../catalogue.ts";
import type { Command } from "../../core/command.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { spellCommand, spellWord } from "../../core/spelling.ts";
import { helpText } from "../../features/help/messages.ts";
import { fold } from "../../text/fold.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps, withChanges } from "../shell/route.ts";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { commandsPageText } from "./messages.ts";
import "./commands.css";

/** A stand-in has the words of a command that is listed already. */
const COMMANDS = CATALOGUE.commands.filter(({ standIn }) => !standIn);
const SECTIONS = CATALOGUE.sections;

/** A command's word finds that command alone, since `ra` is also inside half the English text. */
function search(query: string, voice: Voice): readonly Command[] {
  const wanted = fold(query).trim().replace(/^[./]/, "");
  const named = COMMANDS.filter(({ words }) => words.includes(wanted));
  if (named.length > 0 && /^[a-z]+$/.test(wanted)) return named;
  return COMMANDS.filter(({ words, help }) => {
    const { summary, examples, notes = "" } = voice.pick(help);
    const text = fold([...words, summary, ...examples.flat(), notes].join("\n"));
    return wanted.split(/\s+/).every((word) => text.includes(word));
  });
}

export function CommandsPart({ params, update }: PartProps): JSX.Element {
  const voice = useVoice();
  const query = params.get("q") ?? "";
  const chosen = SECTIONS.find(({ id }) => id === params.get("in"));
  const found = search(query, voice).filter(({ section }) => section.id === (chosen ?? section).id);
  return (
    <div class="stack">
      <div class="card stack">
        <input
          type="search"
          aria-label={voice.say(commandsPageText.search)}
          placeholder={voice.say(commandsPageText.search)}
          value={query}
          onInput={(event): void => update({ q: event.currentTarget.value || undefined, in: undefined })}
          {...VERBATIM}
        />
        <div class="row spread">
          <div class="chips">
            {[undefined, ...SECTIONS].map((section) => (
              <button
                key={section?.id}
                type="button"
                aria-pressed={section === chosen}
                onClick={(): void => update({ in: section?.id, q: undefined })}
              >
                {voice.say(section?.name ?? commandsPageText.all)}
              </button>
            ))}
          </div>
          <p class="muted" role="status">
            {voice.say(commandsPageText.count, { count: found.length })}
          </p>
        </div>
      </div>
      {SECTIONS.map((section) => (
        <Group
          key={section.id}
          name={voice.say(section.name)}
          commands={found.filter((each) => each.section.id === section.id)}
        />
      ))}
    </div>
  );
}

function Group({
  name,
  commands,
}: {
  readonly name: string;
  readonly commands: readonly Command[];
}): JSX.Element | null {
  if (commands.length === 0) return null;
  return (
    <section class="reference">
      <h2>{name}</h2>
      <div class="card">
        {commands.map((command) => (
          <CommandEntry key={COMMANDS.indexOf(command)} command={command} />
        ))}
      </div>
    </section>
  );
}

function CommandEntry({ command }: { readonly command: Command }): JSX.Element {
  const voice = useVoice();
  const { summary, examples, notes } = voice.pick(command.help);
  const shown = spellCommand(command, voice);
  const others = command.words
    .map(spellWord)
    .filter((word) => word !== shown && (voice.source !== "en" || /^\.[a-z]+$/.test(word)));
  const slash = [...new Set(command.slash.map(({ name }) => `/${name}`))];
  return (
    <article>
      <div>
        <h3>
          <code>{shown}</code>
        </h3>
        <p>{summary}</p>
        {others.length > 0 && <p class="muted">{voice.say(helpText.alsoTyped, { words: others.join(" ") })}</p>}
        {slash.length > 0 && <p class="muted">{voice.say(commandsPageText.slash, { names: slash.join(" ") })}</p>}
      </div>
      <div>
        <ul>
          {examples.map(([typed, meaning]) => (
            <li key={typed}>
              <a href={linkTo("bot", withChanges({ say: typed }))}>
                <code>{typed}</code>
              </a>{" "}
              {meaning}
            </li>
          ))}
        </ul>
        {notes && <p class="muted notes">{notes}</p>}
      </div>
    </article>
  );
}

import type { JSX } from "preact";
import { CATALOGUE } from "../../catalogue.ts";
import type { Command } from "../../core/command.ts";
import { spellCommand, spellWord } from "../../core/spelling.ts";
import { helpText } from "../../features/help/messages.ts";
import { exampleId } from "../bot/example.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps, withChanges } from "../shell/route.ts";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { commandsPageText } from "./messages.ts";
import { COMMANDS, searchCommands } from "./search.ts";
import "./commands.css";

const SECTIONS = CATALOGUE.sections;

export function CommandsPart({ params, update }: PartProps): JSX.Element {
  const voice = useVoice();
  const query = params.get("q") ?? "";
  const chosen = SECTIONS.find(({ id }) => id === params.get("in"));
  const searching = query.trim() !== "";
  const found = (searching ? searchCommands(query) : COMMANDS).filter(
    ({ section }) => section.id === (chosen ?? section).id,
  );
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
      {searching && <Group name={voice.say(commandsPageText.matches)} commands={found} ranked />}
      {!searching &&
        SECTIONS.map((section) => (
          <Group
            key={section.id}
            name={voice.say(section.name)}
            commands={found.filter((each) => each.section.id === section.id)}
          />
        ))}
    </div>
  );
}

interface GroupProps {
  readonly name: string;
  readonly commands: readonly Command[];
  /** They come from any section, so each names its own. */
  readonly ranked?: boolean;
}

function Group({ name, commands, ranked = false }: GroupProps): JSX.Element | null {
  if (commands.length === 0) return null;
  return (
    <section class="reference">
      <h2>{name}</h2>
      <div class="card">
        {commands.map((command) => (
          <CommandEntry key={COMMANDS.indexOf(command)} command={command} ranked={ranked} />
        ))}
      </div>
    </section>
  );
}

function CommandEntry({ command, ranked }: { readonly command: Command; readonly ranked: boolean }): JSX.Element {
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
        {ranked && <p class="muted">{voice.say(command.section.name)}</p>}
        <p>{summary}</p>
        {others.length > 0 && <p class="muted">{voice.say(helpText.alsoTyped, { words: others.join(" ") })}</p>}
        {slash.length > 0 && <p class="muted">{voice.say(commandsPageText.slash, { names: slash.join(" ") })}</p>}
      </div>
      <div>
        <ul>
          {examples.map(([typed, meaning], index) => (
            <li key={typed}>
              <a href={linkTo("bot", withChanges({ say: typed, example: exampleId(command, index) }))}>
                <code>{typed}</code>
              </a>
              <span>{meaning}</span>
            </li>
          ))}
        </ul>
        {notes && <p class="muted notes">{notes}</p>}
      </div>
    </article>
  );
}

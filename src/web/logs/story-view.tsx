import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isOutOfCharacter } from "../../features/log/coloured-page.ts";
import { clockTime, zoneName } from "../../features/log/entry-forms.ts";
import { useVoice } from "../shell/preferences.ts";
import { type Line, matches } from "./lines.ts";
import { logsText as text } from "./messages.ts";
import { useSliced } from "./slices.ts";

const LINES_PER_PAGE = 150;

interface StoryProps {
  readonly lines: readonly Line[];
  readonly sought: string;
  readonly hues: ReadonlyMap<string, number>;
  readonly clockOffset: number;
  /** A match was chosen, and is about to be shown among its neighbours. */
  onFound(): void;
}

function Entry({ line, hue, time }: { line: Line; hue: number | undefined; time: string }): JSX.Element {
  const { kind, label, reply, spectator } = line;
  if (kind === "notice") return <p class="log-notice">{line.text}</p>;
  const aside = spectator || isOutOfCharacter(line.text) ? " log-aside" : "";
  return (
    <p class={`log-said log-${kind}${aside}`} style={{ "--hue": hue }}>
      <b>
        <bdi>{label}</bdi>
      </b>
      <time>{time}</time>
      {line.text !== "" && <span>{line.text}</span>}
      {reply !== "" && <samp>{reply}</samp>}
    </p>
  );
}

function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn(page: number): void }): JSX.Element {
  const voice = useVoice();
  return (
    <div class="row log-pager">
      <button type="button" disabled={page === 0} onClick={(): void => onTurn(page - 1)}>
        {voice.say(text.previous)}
      </button>
      <select
        aria-label={voice.say(text.page)}
        value={page}
        onChange={({ currentTarget }): void => onTurn(Number(currentTarget.value))}
      >
        {Array.from({ length: pages }, (_, at) => (
          <option key={at} value={at}>{`${at + 1} / ${pages}`}</option>
        ))}
      </select>
      <button type="button" disabled={page === pages - 1} onClick={(): void => onTurn(page + 1)}>
        {voice.say(text.next)}
      </button>
    </div>
  );
}

/** The log a page at a time, or the lines that match a search. */
export function StoryView({ lines, sought, hues, clockOffset, onFound }: StoryProps): JSX.Element {
  const voice = useVoice();
  const list = useRef<HTMLOListElement>(null);
  const isSearch = sought.trim() !== "";
  const { items: found, isFresh } = useSliced(() => (isSearch ? matches(lines, sought.trim()) : []), [lines, sought]);
  // The reader's place is a line and not a page, so that it survives a change of filters.
  const [place, setPlace] = useState({ number: 0, marked: false });
  const [foundPage, setFoundPage] = useState(0);
  useEffect(() => setFoundPage(0), [sought]);
  useEffect(() => {
    if (place.marked) list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }, [place, isSearch]);

  const listed = isSearch ? found : lines;
  const pages = Math.max(1, Math.ceil(listed.length / LINES_PER_PAGE));
  const placeAt = lines.findIndex(({ number }) => number >= place.number);
  const storyPage = placeAt < 0 ? pages : Math.floor(placeAt / LINES_PER_PAGE);
  const page = Math.min(pages - 1, isSearch ? foundPage : storyPage);
  const turn = (to: number): void => {
    if (isSearch) setFoundPage(to);
    else setPlace({ number: lines[to * LINES_PER_PAGE]?.number ?? 0, marked: false });
    list.current?.parentElement?.scrollIntoView();
  };
  const show = ({ number }: Line): void => {
    setPlace({ number, marked: true });
    onFound();
  };
  const onPage = listed.slice(page * LINES_PER_PAGE, (page + 1) * LINES_PER_PAGE);
  const stamps = onPage.map(({ at }) => clockTime(at, clockOffset).split(" "));
  const pager = pages > 1 && <Pager page={page} pages={pages} onTurn={turn} />;
  return (
    <section class="card stack log-story" aria-label={voice.say(text.tabs.story)}>
      {isSearch && <p role="status">{isFresh ? voice.say(text.found, { count: found.length }) : "…"}</p>}
      {!isSearch && lines.length === 0 && <p class="muted">{voice.say(text.nothingShown)}</p>}
      {pager}
      <ol ref={list}>
        {onPage.map((line, at) => {
          const [date, time = ""] = stamps[at] ?? [];
          return (
            <li
              key={line.number}
              aria-current={(place.marked && !isSearch && line.number === place.number) || undefined}
            >
              {date !== stamps[at - 1]?.[0] && <p class="log-day">{`${date} · ${zoneName(clockOffset)}`}</p>}
              <Entry line={line} hue={hues.get(line.owner)} time={time.slice(0, 5)} />
              {isSearch && (
                <button type="button" class="quiet" onClick={(): void => show(line)}>
                  {voice.say(text.showInStory)}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {pager}
    </section>
  );
}

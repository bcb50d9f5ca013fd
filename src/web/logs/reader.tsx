import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LogCover, LogPart } from "../../features/log/reading.ts";
import { useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Choice } from "../widgets/choice.tsx";
import { Search } from "../widgets/fields.tsx";
import { Failed, Loading } from "../widgets/notices.tsx";
import { ChartsView } from "./charts-view.tsx";
import { ExportCard, LinkCard } from "./export-view.tsx";
import { FILTERS, type Filter, linesOf, shownLines, speakersOf } from "./lines.ts";
import { logsText as text } from "./messages.ts";
import { useSliced } from "./slices.ts";
import { SpeakersView } from "./speakers-view.tsx";
import { StoryView } from "./story-view.tsx";
import { useLog } from "./use-log.ts";
import { useLooks } from "./use-looks.ts";
import "./logs.css";

const TABS = ["story", "charts", "speakers", "export"] as const;
const NOTHING_READ: LogPart = { events: [], keys: {} };

/** The route of one thing of the log: its cover, a part, its looks or its link. */
export type LogPath = (thing: string) => string;

interface FilterProps {
  readonly hidden: ReadonlySet<Filter>;
  onChange(hidden: ReadonlySet<Filter>): void;
}

function Filters({ hidden, onChange }: FilterProps): JSX.Element {
  const voice = useVoice();
  const toggle = (filter: Filter): void =>
    onChange(new Set(FILTERS.filter((each) => hidden.has(each) !== (each === filter))));
  return (
    <fieldset class="chips log-filters" aria-label={voice.say(text.shown)}>
      {FILTERS.map((filter) => (
        <button key={filter} type="button" aria-pressed={!hidden.has(filter)} onClick={(): void => toggle(filter)}>
          {voice.say(text.filters[filter])}
        </button>
      ))}
    </fieldset>
  );
}

function OpenLog({ cover, pathOf }: { readonly cover: LogCover; readonly pathOf: LogPath }): JSX.Element {
  const voice = useVoice();
  const [tab, setTab] = useState<(typeof TABS)[number]>("story");
  const [sought, setSought] = useState("");
  const [hidden, setHidden] = useState<ReadonlySet<Filter>>(new Set());
  const loading = useLog(cover, (part) => pathOf(`parts/${part}`));
  const { read = NOTHING_READ, partsRead } = loading;
  const chosen = useLooks(cover, pathOf("looks"));
  const { looks } = chosen;
  const speakers = useMemo(() => speakersOf(read, looks), [read, looks]);
  const hues = new Map(speakers.map(({ owner, hue }) => [owner, hue]));
  const whole = useSliced(() => linesOf(read, cover, looks, voice), [read, looks, voice.locale]);
  const lines = useSliced(() => shownLines(whole.items, hidden), [whole.items, hidden]);
  const isWhole = loading.isWhole === true && whole.isFresh && lines.isFresh;
  const { clockOffset } = cover;
  return (
    <div class="stack log-reader" aria-busy={!isWhole && loading.error === undefined}>
      <div class="card-head">
        <h2>
          <bdi>{cover.name}</bdi> <span class="muted">{voice.say(text.entries, { count: cover.entries })}</span>
        </h2>
        <Choice
          label={voice.say(text.view)}
          options={TABS.map((each) => [each, voice.say(text.tabs[each])] as const)}
          chosen={tab}
          onChoose={setTab}
        />
      </div>
      {partsRead < cover.parts && (
        <label class="row muted">
          {voice.say(text.partly)} <progress max={cover.parts} value={partsRead} />
        </label>
      )}
      {loading.error && <Failed message={loading.error.message} onRetry={loading.retry} />}
      {chosen.error && <Failed message={chosen.error} onRetry={chosen.retry} />}
      <div class="stack" hidden={tab !== "story"}>
        <Search label={voice.say(text.search)} value={sought} onSearch={setSought} />
        <Filters hidden={hidden} onChange={setHidden} />
        {(lines.items.length > 0 || isWhole) && (
          <StoryView {...{ lines: lines.items, sought, hues, clockOffset }} onFound={(): void => setSought("")} />
        )}
      </div>
      {tab === "charts" && loading.isWhole && <ChartsView {...{ read, speakers, clockOffset }} />}
      {tab === "speakers" && (
        <SpeakersView {...{ speakers, looks }} isShared={cover.mayManage} onChange={chosen.change} />
      )}
      <div class="stack" hidden={tab !== "export"}>
        {tab === "export" && <Filters hidden={hidden} onChange={setHidden} />}
        <ExportCard lines={lines.items} log={cover} cast={{ keeper: cover.keeper, hues }} isWhole={isWhole} />
        {cover.mayManage && <LinkCard path={pathOf("link")} token={cover.token} />}
      </div>
    </div>
  );
}

export function Reader({ pathOf }: { readonly pathOf: LogPath }): JSX.Element {
  const { answer, error, reload } = useLoaded<LogCover>(pathOf("cover"));
  if (answer !== undefined) return <OpenLog cover={answer} pathOf={pathOf} />;
  return error ? <Failed message={error.message} onRetry={reload} /> : <Loading />;
}

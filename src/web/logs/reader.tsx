import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { LogCover, LogPart } from "../../features/log/reading.ts";
import { useCurrent } from "../desk/use-return.ts";
import { ViewHead } from "../desk/view-head.tsx";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo } from "../shell/route.ts";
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
/** Refusals that another try cannot mend. */
const FINAL = ["noSuchLog", "deadLink"];
const NOTHING_READ: LogPart = { events: [], keys: {} };

interface ReaderProps {
  /** Where the log's own routes are, under `/api`. */
  readonly path: string;
  /** It is one of the visitor's own, to whose list there is a way back. */
  readonly isListed?: boolean;
}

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

function useBack(isListed: boolean | undefined): { href: string; label: string } | undefined {
  const label = useVoice().say(text.allLogs);
  return isListed ? { href: linkTo("logs", undefined), label } : undefined;
}

function OpenLog({ cover, path, isListed }: ReaderProps & { readonly cover: LogCover }): JSX.Element {
  const voice = useVoice();
  const back = useBack(isListed);
  const [tab, setTab] = useState<(typeof TABS)[number]>("story");
  const [sought, setSought] = useState("");
  const [hidden, setHidden] = useState<ReadonlySet<Filter>>(new Set());
  const loading = useLog(cover, (part) => `${path}/parts/${part}`);
  const { read = NOTHING_READ, partsRead } = loading;
  const chosen = useLooks(cover, `${path}/looks`);
  const { looks } = chosen;
  const speakers = useMemo(() => speakersOf(read, looks), [read, looks]);
  const hues = new Map(speakers.map(({ owner, hue }) => [owner, hue]));
  const whole = useSliced(() => linesOf(read, cover, looks, voice), [read, looks, voice.locale]);
  const lines = useSliced(() => shownLines(whole.items, hidden), [whole.items, hidden]);
  const isWhole = loading.isWhole === true && whole.isFresh && lines.isFresh;
  const { clockOffset } = cover;
  return (
    <div class="stack log-reader" aria-busy={!isWhole && loading.error === undefined}>
      <ViewHead
        back={back}
        title={
          <h2>
            <bdi>{cover.name}</bdi>
          </h2>
        }
        about={<span class="muted">{voice.say(text.entries, { count: cover.entries })}</span>}
      >
        <Choice
          label={voice.say(pageText.view)}
          options={TABS.map((each) => [each, voice.say(text.tabs[each])] as const)}
          chosen={tab}
          onChoose={setTab}
        />
      </ViewHead>
      {partsRead < loading.parts && (
        <label class="row muted">
          {voice.say(text.partly)} <progress max={loading.parts} value={partsRead} />
        </label>
      )}
      {loading.newer > 0 && (
        <button type="button" onClick={loading.catchUp}>
          {voice.say(text.newer, { count: loading.newer })}
        </button>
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
        {cover.mayManage && <LinkCard path={`${path}/link`} token={cover.token} />}
      </div>
    </div>
  );
}

export function Reader(props: ReaderProps): JSX.Element {
  const back = useBack(props.isListed);
  const { answer, error, reload } = useCurrent<LogCover>("logs", `${props.path}/cover`);
  useEffect(() => scrollTo(0, 0), []);
  if (answer !== undefined) return <OpenLog cover={answer} {...props} />;
  return (
    <div class="stack">
      <ViewHead back={back} title={!error && <Loading />} />
      {error && <Failed message={error.message} onRetry={FINAL.includes(error.code) ? undefined : reload} />}
    </div>
  );
}

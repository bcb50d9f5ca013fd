import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Preview } from "../../move-in/cargo.ts";
import { type Done, KINDS, type Kind } from "../../move-in/kinds.ts";
import { type Sending, stepsLeft, totalOf } from "../../move-in/send.ts";
import { useVoice } from "../shell/preferences.ts";
import { LeftView } from "./left-view.tsx";
import { moveInText as text } from "./messages.ts";
import { DAILY_WRITES, type Move, useMove } from "./use-move.ts";

interface KindProps {
  readonly kind: Kind;
  readonly preview: Preview;
  readonly move: Move;
  readonly isChosen: boolean;
  toggle(): void;
}

function KindRow({ kind, preview, move: { run, done }, isChosen, toggle }: KindProps): JSX.Element {
  const voice = useVoice();
  const batches = preview.batches[kind];
  const tally = run?.tallies[kind];
  const sent = totalOf(batches.slice(0, done?.[kind] ?? 0), "count");
  const notes = [
    kind === "logs" && batches.length > 0 && voice.say(text.inLogs, { count: preview.logs }),
    tally === undefined && sent > 0 && voice.say(text.sentBefore, { count: sent }),
    tally !== undefined && voice.say(text.added, { count: tally.added }),
    tally !== undefined && tally.kept > 0 && voice.say(text.kept, { count: tally.kept }),
  ];
  return (
    <label class="move-kind">
      <input type="checkbox" checked={isChosen} disabled={batches.length === 0} onChange={toggle} />
      <span>
        {voice.say(text.kinds[kind])} <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
      </span>
      <b>{voice.say(text.count, { count: totalOf(batches, "count") })}</b>
    </label>
  );
}

interface ControlProps {
  readonly preview: Preview;
  readonly chosen: readonly Kind[];
  readonly move: Move;
  readonly done: Done;
}

function Controls({ preview, chosen, move: { run, room, start, stop }, done }: ControlProps): JSX.Element {
  const voice = useVoice();
  const [unlimited, setUnlimited] = useState(false);
  const [all, left] = [stepsLeft(preview, chosen, {}), stepsLeft(preview, chosen, done)];
  const [whole, writes] = [totalOf(all, "writes"), totalOf(left, "writes")];
  const isGoing = run !== undefined && run.ending === undefined;
  const isSent = all.length > 0 && left.length === 0;
  const days = 1 + Math.ceil((writes - room) / DAILY_WRITES);
  const begin = (): void => {
    const others = Object.entries(done).filter(([kind]) => !chosen.some((each) => each === kind));
    if (isSent) start(all, Object.fromEntries(others), !unlimited);
    else start(left, done, !unlimited);
  };
  const resume = left.length < all.length && !isGoing ? text.goOn : text.start;
  return (
    <>
      {!isGoing && writes > room && (
        <>
          <p class="notice">{voice.say(text.takesDays, { writes, days, daily: DAILY_WRITES })}</p>
          <label class="move-kind">
            <input type="checkbox" checked={unlimited} onChange={(): void => setUnlimited(!unlimited)} />
            {voice.say(text.unlimited)}
          </label>
        </>
      )}
      {!isGoing && writes > 0 && writes <= room && <p class="muted">{voice.say(text.fitsToday, { writes })}</p>}
      {isSent && run === undefined && <p class="notice good">{voice.say(text.allSent)}</p>}
      {isGoing && (
        <label class="field">
          {voice.say(text.progress, { share: Math.floor((100 * (whole - writes)) / whole) })}
          <progress value={whole - writes} max={whole} />
        </label>
      )}
      <div class="row">
        <button type="button" class={isSent ? "" : "primary"} disabled={isGoing || all.length === 0} onClick={begin}>
          {voice.say(isSent ? text.again : resume)}
        </button>
        {isGoing && (
          <button type="button" onClick={stop}>
            {voice.say(text.stop)}
          </button>
        )}
      </div>
    </>
  );
}

interface MoveProps {
  readonly name: string;
  readonly preview: Preview;
  readonly items: Sending["items"];
}

export function MoveView({ name, preview, items }: MoveProps): JSX.Element {
  const voice = useVoice();
  const move = useMove(preview.backup, items);
  const { run, done, error } = move;
  const [chosen, setChosen] = useState(KINDS.filter((kind) => preview.batches[kind].length > 0));
  const toggle = (kind: Kind): void =>
    setChosen(chosen.includes(kind) ? chosen.filter((other) => other !== kind) : [...chosen, kind]);
  const refused = Object.values(run?.tallies ?? {}).flatMap((tally) => tally.refused);
  const lists = [
    ...(refused.length > 0 ? [{ heading: voice.say(text.refused), names: refused }] : []),
    ...preview.left,
  ];
  return (
    <div class="move-cards">
      <section class="card stack">
        <h2 id="move-choose">{voice.say(text.choose)}</h2>
        <p class="muted">{name}</p>
        <fieldset aria-labelledby="move-choose" disabled={run !== undefined && run.ending === undefined}>
          {KINDS.map((kind) => (
            <KindRow
              key={kind}
              {...{ kind, preview, move }}
              isChosen={chosen.includes(kind)}
              toggle={(): void => toggle(kind)}
            />
          ))}
        </fieldset>
        {(run?.ending !== undefined || error !== undefined) && (
          <p class={`notice ${error ? "bad" : run?.ending === "done" ? "good" : ""}`} role={error ? "alert" : "status"}>
            {error} {run?.ending && voice.say(text.endings[run.ending])}{" "}
            {refused.length > 0 && voice.say(text.someRefused, { count: refused.length })}
          </p>
        )}
        {done && <Controls {...{ preview, chosen, move, done }} />}
      </section>
      {lists.length > 0 && <LeftView lists={lists} />}
    </div>
  );
}

import type { JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useVoice } from "../shell/preferences.ts";
import { type PartProps, withChanges } from "../shell/route.ts";
import { CopyLink } from "../widgets/copy-button.tsx";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { ExpressionList } from "../widgets/expression-list.tsx";
import type { Fault } from "../widgets/fault.ts";
import { Form } from "../widgets/form.tsx";
import { expressionsIn, MOST_EXPRESSIONS, readBoxes } from "../widgets/read-boxes.ts";
import { wholeNumber } from "../widgets/whole-number.ts";
import { LESSON_NAMES, LESSONS, type Lesson } from "./lessons.ts";
import { experimentPageText } from "./messages.ts";
import { RunView } from "./run-view.tsx";
import { useExperiment } from "./use-experiment.ts";
import "./experiment.css";

const MOST_TRIALS = 1_000_000;
const TRIAL_CHOICES = [100, 1000, 10_000, 100_000, MOST_TRIALS];
const OWN_EXPERIMENT = { expressions: ["2d6"], trials: 10_000 };

function trialsIn(typed: string): number | undefined {
  const trials = wholeNumber(typed);
  return trials !== undefined && trials >= 1 && trials <= MOST_TRIALS ? trials : undefined;
}

/** What the link does not say comes from its lesson. */
function planIn(params: URLSearchParams): {
  lesson: Lesson | undefined;
  texts: readonly string[];
  typedTrials: string;
} {
  const lesson = LESSON_NAMES.find((each) => each === params.get("lesson"));
  const preset = lesson === undefined ? OWN_EXPERIMENT : LESSONS[lesson];
  const texts = params.has("e") ? params.getAll("e").slice(0, MOST_EXPRESSIONS) : preset.expressions;
  return { lesson, texts, typedTrials: params.get("n") ?? String(preset.trials) };
}

export function ExperimentPart({ params, update }: PartProps): JSX.Element {
  const voice = useVoice();
  const results = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  const { lesson, texts, typedTrials } = planIn(params);
  const boxes = readBoxes(texts);
  const expressions = expressionsIn(boxes.filter(({ text }) => text.trim() !== ""));
  const { run, start, stop } = useExperiment(expressions);
  const trials = trialsIn(typedTrials);
  const watched = params.get("watch") !== "off";
  const ready = trials !== undefined && expressions.length > 0 && !expressions.includes("") && run?.state !== "running";
  // Typing the number of rolls must not draw the charts again.
  const view = useMemo(() => run && !run.faults && <RunView run={run} lesson={lesson} onStop={stop} />, [run, lesson]);
  // On a phone the results lie below the form.
  useLayoutEffect(() => {
    if (pressed.current) results.current?.querySelector(".chart, .table")?.scrollIntoView({ block: "nearest" });
    // The answer comes with the first rolls, and pushes the chart down.
    pressed.current &&= run?.progress === undefined;
  }, [run?.request, run?.progress === undefined]);

  const send = (): void => {
    pressed.current ||= ready;
    if (ready) void start(trials, watched);
  };
  const faultIn = (expression: string): Fault | undefined => run?.faults?.get(expression);

  return (
    <div class="stack experiment">
      <Lessons chosen={lesson} onPick={(picked): void => update({ lesson: picked, e: undefined, n: undefined })} />
      <div class="workbench">
        <Form class="card stack" onSend={send}>
          <ExpressionList boxes={boxes} faultIn={faultIn} onTexts={(e): void => update({ e })} />
          <RunButton ready={ready} watched={watched} update={update} />
          <Trials typed={typedTrials} onType={(n): void => update({ n })} />
          <CopyLink part="experiment" params={withChanges({ e: texts, n: typedTrials }, params)} />
        </Form>
        <div class="stack results" ref={results}>
          {view || (
            <p class="card chart empty muted">
              {voice.say(lesson || params.has("e") ? experimentPageText.guess : experimentPageText.nothing)}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

interface RunButtonProps extends Pick<PartProps, "update"> {
  readonly ready: boolean;
  readonly watched: boolean;
}

function RunButton({ ready, watched, update }: RunButtonProps): JSX.Element {
  const voice = useVoice();
  // A short run is over before the second half of a double click, which would replace its result.
  const ignoreRepeat = (event: TargetedMouseEvent<HTMLButtonElement>): void => {
    if (event.detail > 1) event.preventDefault();
  };
  return (
    <div class="row spread">
      <button type="submit" class="primary" aria-disabled={!ready} onClick={ignoreRepeat}>
        {voice.say(experimentPageText.run)}
      </button>
      <label class="row">
        <input
          type="checkbox"
          checked={watched}
          onChange={(): void => update({ watch: watched ? "off" : undefined })}
        />
        {voice.say(experimentPageText.watch)}
      </label>
    </div>
  );
}

interface LessonsProps {
  readonly chosen: Lesson | undefined;
  onPick(lesson: Lesson | undefined): void;
}

function Lessons({ chosen, onPick }: LessonsProps): JSX.Element {
  const voice = useVoice();
  return (
    <section class="card stack lesson-card" aria-label={voice.say(experimentPageText.lessonsTitle)}>
      <div class="chips lessons">
        <h2>{voice.say(experimentPageText.lessonsTitle)}</h2>
        {LESSON_NAMES.map((lesson) => (
          <button
            key={lesson}
            type="button"
            aria-pressed={lesson === chosen}
            onClick={(): void => onPick(lesson === chosen ? undefined : lesson)}
          >
            {voice.say(experimentPageText.lessons[lesson].name)}
          </button>
        ))}
      </div>
      {chosen && (
        <div class="lesson">
          <p>{voice.say(experimentPageText.lessons[chosen].question)}</p>
          <details key={chosen}>
            <summary>{voice.say(experimentPageText.explain)}</summary>
            <p>{voice.say(experimentPageText.lessons[chosen].answer)}</p>
          </details>
        </div>
      )}
    </section>
  );
}

function Trials({ typed, onType }: { readonly typed: string; onType(typed: string): void }): JSX.Element {
  const voice = useVoice();
  const trials = trialsIn(typed);
  return (
    <div class="field">
      <label class="row spread">
        {voice.say(experimentPageText.trials)}
        <input
          type="text"
          class="number"
          inputMode="numeric"
          aria-invalid={trials === undefined}
          value={typed}
          onInput={(event): void => onType(event.currentTarget.value)}
          {...VERBATIM}
        />
      </label>
      {trials === undefined && (
        <p class="fault" role="alert">
          {voice.say(experimentPageText.badTrials, { most: MOST_TRIALS })}
        </p>
      )}
      <div class="chips trials">
        {TRIAL_CHOICES.map((choice) => (
          <button
            key={choice}
            type="button"
            aria-pressed={choice === trials}
            onClick={(): void => onType(String(choice))}
          >
            {voice.say(experimentPageText.compact, { count: choice })}
          </button>
        ))}
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps, withChanges } from "../shell/route.ts";
import { Choice } from "../widgets/choice.tsx";
import { CopyLink } from "../widgets/copy-button.tsx";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { ExpressionList } from "../widgets/expression-list.tsx";
import type { Fault } from "../widgets/fault.ts";
import { expressionsIn, MOST_EXPRESSIONS, readBoxes } from "../widgets/read-boxes.ts";
import { wholeNumber } from "../widgets/whole-number.ts";
import { WorkFailure } from "../work/failure.tsx";
import { Runner } from "../work/runner.ts";
import { MEASURES, type Measure } from "./chances.ts";
import { CheckOdds, useCheckOdds } from "./check-odds.tsx";
import { oddsPageText } from "./messages.ts";
import { SurveyChart, SurveyFigures, SurveyTable } from "./survey-view.tsx";
import { useSurvey } from "./use-survey.ts";

const EXAMPLES = {
  abilities: ["3d6", "4d6kh3"],
  advantage: ["d20", "adv", "dis"],
  bonus: ["d100", "d100b1", "d100p1"],
  weapons: ["2d6", "1d12"],
  exploding: ["2d6!"],
  pool: ["10d10>=8"],
  check: ["1d20+5>=15"],
  games: ["ra 70", "pf2 +7 dc22", "blades 2"],
} as const;

export function OddsPart({ params, update }: PartProps): JSX.Element {
  const voice = useVoice();
  const [runner] = useState(() => new Runner());
  const texts = params.has("e") ? params.getAll("e").slice(0, MOST_EXPRESSIONS) : EXAMPLES.abilities;
  const measure = MEASURES.find((each) => each === params.get("show")) ?? "exactly";
  const typedTarget = params.get("target") ?? "";
  const { answers, isCheck } = useCheckOdds(texts);
  const boxes = readBoxes(texts, isCheck);
  const expressions = expressionsIn(boxes);
  const { survey, stale, failed } = useSurvey(runner, { expressions, measure, target: wholeNumber(typedTarget) });
  const faultIn = (expression: string): Fault | undefined =>
    survey?.faults[survey.request.expressions.indexOf(expression)];
  const shown = survey?.series.length === 0 || failed ? undefined : survey;

  // A keystroke must not draw the last answer again.
  const chart = useMemo(() => shown && <SurveyChart survey={shown} />, [shown]);

  return (
    <div class="workbench">
      <div class="card">
        <ExpressionList boxes={boxes} faultIn={faultIn} onTexts={(e): void => update({ e })} />
      </div>
      <div class="stack results" aria-busy={stale && !failed}>
        <CheckOdds answers={answers} />
        <div class="card stack" hidden={answers.size > 0 && expressions.every((expression) => expression === "")}>
          {!shown?.compares && <Question measure={measure} typedTarget={typedTarget} update={update} />}
          {failed && <WorkFailure />}
          {shown === undefined ? (
            <p class="chart empty muted">{voice.say(stale && !failed ? pageText.working : oddsPageText.nothing)}</p>
          ) : (
            <div class={`stack ${stale ? "stale" : ""}`}>
              {chart}
              <SurveyFigures survey={shown} />
            </div>
          )}
        </div>
        {shown && <SurveyTable survey={shown} stale={stale} expressions={expressions} runner={runner} />}
      </div>
      <div class="card stack">
        <Examples typed={params.has("e") ? texts : undefined} onPick={(e): void => update({ e })} />
        <div class="row wrap">
          <CopyLink part="odds" params={withChanges({ e: texts }, params)} />
          <a class="button" href={linkTo("experiment", withChanges({ e: expressions.filter(Boolean) }))}>
            {voice.say(oddsPageText.experiment)}
          </a>
        </div>
      </div>
    </div>
  );
}

interface QuestionProps extends Pick<PartProps, "update"> {
  readonly measure: Measure;
  readonly typedTarget: string;
}

function Question({ measure, typedTarget, update }: QuestionProps): JSX.Element {
  const voice = useVoice();
  const bad = !/^\s*-?$/.test(typedTarget) && wholeNumber(typedTarget) === undefined;
  return (
    <div class="row wrap">
      <Choice
        label={voice.say(oddsPageText.measure)}
        options={MEASURES.map((each) => [each, voice.say(oddsPageText.measures[each])])}
        chosen={measure}
        onChoose={(show): void => update({ show })}
      />
      <input
        type="text"
        class="number"
        aria-label={voice.say(oddsPageText.target)}
        aria-invalid={bad}
        placeholder={voice.say(oddsPageText.target)}
        value={typedTarget}
        onInput={(event): void => update({ target: event.currentTarget.value || undefined })}
        {...VERBATIM}
      />
      {bad && (
        <p class="fault" role="alert">
          {voice.say(oddsPageText.badTarget)}
        </p>
      )}
    </div>
  );
}

interface ExamplesProps {
  /** What the boxes hold, unless they are as the part opened. */
  readonly typed: readonly string[] | undefined;
  onPick(expressions: readonly string[]): void;
}

function Examples({ typed, onPick }: ExamplesProps): JSX.Element {
  const voice = useVoice();
  const [own, setOwn] = useState<readonly string[]>();
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
  const chosen = names.find((name) => JSON.stringify(EXAMPLES[name]) === JSON.stringify(typed));
  const pick = (expressions: readonly string[]): void => {
    if (chosen === undefined) setOwn(typed);
    onPick(expressions);
  };
  return (
    <>
      <div class="card-head">
        <h2>{voice.say(oddsPageText.examples)}</h2>
        {own && chosen && (
          <button type="button" onClick={(): void => onPick(own)}>
            {voice.say(oddsPageText.restore)}
          </button>
        )}
      </div>
      <div class="chips">
        {names.map((name) => (
          <button key={name} type="button" aria-pressed={name === chosen} onClick={(): void => pick(EXAMPLES[name])}>
            {voice.say(oddsPageText.exampleNames[name])}
          </button>
        ))}
      </div>
    </>
  );
}

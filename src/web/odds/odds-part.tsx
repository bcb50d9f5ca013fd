import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps, withChanges } from "../shell/route.ts";
import { Choice } from "../widgets/choice.tsx";
import { CopyLink } from "../widgets/copy-button.tsx";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { ExpressionList, soundExpression } from "../widgets/expression-list.tsx";
import type { Fault } from "../widgets/fault.ts";
import { wholeNumber } from "../widgets/whole-number.ts";
import { WorkFailure } from "../work/failure.tsx";
import { Runner } from "../work/runner.ts";
import { MEASURES, type Measure } from "./chances.ts";
import { CheckOdds, useCheckOdds } from "./check-odds.tsx";
import { oddsPageText } from "./messages.ts";
import { SurveyChart, SurveyFigures, SurveyTable } from "./survey-view.tsx";
import { useSurvey } from "./use-survey.ts";

const MOST_EXPRESSIONS = 4;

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
  const expressions = texts.map(soundExpression);
  const { survey, stale, failed } = useSurvey(runner, { expressions, measure, target: wholeNumber(typedTarget) });
  const checks = useCheckOdds(texts);
  const faultIn = (expression: string): Fault | undefined =>
    survey?.faults[survey.request.expressions.indexOf(expression)];
  const shown = survey?.series.length === 0 || failed ? undefined : survey;

  // A keystroke must not draw the last answer again.
  const chart = useMemo(() => shown && <SurveyChart survey={shown} />, [shown]);

  return (
    <div class="workbench">
      <div class="card">
        <ExpressionList
          texts={texts}
          most={MOST_EXPRESSIONS}
          faultIn={faultIn}
          isAnswered={(text): boolean => checks.has(text)}
          onTexts={(e): void => update({ e })}
        />
      </div>
      <div class="stack results" aria-busy={stale && !failed}>
        <CheckOdds answers={checks} />
        <div class="card stack" hidden={checks.size > 0 && expressions.every((expression) => expression === "")}>
          <Question measure={measure} typedTarget={typedTarget} update={update} />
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
        {shown && <SurveyTable survey={shown} stale={stale} runner={runner} />}
      </div>
      <div class="card stack">
        <Examples onPick={(e): void => update({ e })} />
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

function Examples({ onPick }: { onPick(expressions: readonly string[]): void }): JSX.Element {
  const voice = useVoice();
  return (
    <>
      <h2>{voice.say(oddsPageText.examples)}</h2>
      <div class="chips">
        {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => (
          <button key={name} type="button" onClick={(): void => onPick(EXAMPLES[name])}>
            {voice.say(oddsPageText.exampleNames[name])}
          </button>
        ))}
      </div>
    </>
  );
}

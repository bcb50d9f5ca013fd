export type DiceErrorCode =
  | "empty"
  | "tooLong"
  | "unexpected"
  | "expectedTerm"
  | "expectedOperator"
  | "expectedCondition"
  | "unclosedBracket"
  | "unopenedBracket"
  | "fraction"
  | "straySpace"
  | "chainedComparison"
  | "tooFewArguments"
  | "ifArguments"
  | "noDice"
  | "tooManyDice"
  | "sidesOutOfRange"
  | "roundsOutOfRange"
  | "misplacedRounds"
  | "tooManyBonusDice"
  | "bonusNeedsD100"
  | "advantageNeedsOneDie"
  | "keepNone"
  | "duplicateModifier"
  | "misplacedModifier"
  | "failureNeedsSuccess"
  | "endless"
  | "unknownName"
  | "unknownModifier"
  | "unknownFunction"
  | "advantageNeedsOneD20"
  | "badClamp"
  | "clampOnMerged"
  | "pooledDice"
  | "oneArgument"
  | "secondDivision"
  | "buriedDivision"
  | "tooManyRolls"
  | "misplacedRolls"
  | "nameCycle"
  | "namesTooLarge"
  | "divisionByZero"
  | "negativeExponent"
  | "overflow"
  | "badRandom";

export class DiceError extends Error {
  override readonly name = "DiceError";
  readonly code: DiceErrorCode;
  /** An index into `source`; its length when something is missing at the end. */
  readonly position: number;
  /** Empty when the dice were not rolled from notation. */
  readonly source: string;

  constructor(code: DiceErrorCode, position = 0, source = "") {
    super(`${code} at ${position}`);
    this.code = code;
    this.position = position;
    this.source = source;
  }
}

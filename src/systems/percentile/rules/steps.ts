/** One adjustment to a value, such as the `+20` or the `/4` of `心理学+20/4`. */
export interface Step {
  readonly operator: "+" | "-" | "*" | "/";
  readonly amount: number;
  /** The dice of `+1d10`. Until they are rolled, `amount` is the least that they can show. */
  readonly dice?: { readonly count: number; readonly sides: number };
  readonly rolled?: boolean;
}

export interface LeadingSteps {
  readonly steps: readonly Step[];
  /** Where the last step ends; `start` if there is none. */
  readonly end: number;
}

/** A percent sign changes nothing in a sum. After a multiplier it would, so there it is left unread. */
const STEP = /\s*(?:([-+])\s*(\d+)%?|([*/x])\s*(\d+))/y;
const DICE_STEP = /\s*([-+])\s*(\d*)d(\d+)/y;

const SHOWN: Readonly<Record<Step["operator"], string>> = { "+": "+", "-": "-", "*": "×", "/": "÷" };

function stepAt(folded: string, start: number, withDice: boolean): { step: Step; end: number } | undefined {
  DICE_STEP.lastIndex = start;
  const rolled = withDice ? DICE_STEP.exec(folded) : null;
  if (rolled !== null) {
    const dice = { count: Number(rolled[2] || 1), sides: Number(rolled[3]) };
    return { step: { operator: rolled[1] === "+" ? "+" : "-", amount: dice.count, dice }, end: DICE_STEP.lastIndex };
  }
  STEP.lastIndex = start;
  const found = STEP.exec(folded);
  if (found === null) return undefined;
  const sign = found[1] ?? found[3];
  const operator = sign === "+" || sign === "-" || sign === "/" ? sign : "*";
  return { step: { operator, amount: Number(found[2] ?? found[4]) }, end: STEP.lastIndex };
}

/** The steps that folded text has at `start`. What follows them is the caller's to judge. */
export function readSteps(folded: string, start = 0, withDice = false): LeadingSteps {
  const steps: Step[] = [];
  let end = start;
  for (let found = stepAt(folded, end, withDice); found !== undefined; found = stepAt(folded, end, withDice)) {
    steps.push(found.step);
    end = found.end;
  }
  return { steps, end };
}

/** Undefined unless the folded text is steps from end to end. An empty text has none. */
export function parseSteps(folded: string): readonly Step[] | undefined {
  const { steps, end } = readSteps(folded);
  return folded.slice(end).trim() === "" ? steps : undefined;
}

function applyStep(value: number, { operator, amount }: Step): number {
  if (operator === "+") return value + amount;
  if (operator === "-") return value - amount;
  return operator === "*" ? value * amount : Math.floor(value / amount);
}

/**
 * Strictly left to right, each division rounding down. The result may be negative.
 * Undefined after a division by zero, or a number too large to be exact.
 */
export function applySteps(value: number, steps: readonly Step[]): number | undefined {
  let result = value;
  for (const step of steps) {
    result = applyStep(result, step);
    if (!Number.isSafeInteger(result) || !Number.isSafeInteger(step.amount)) return undefined;
  }
  // Adding 0 turns -0 into 0.
  return result + 0;
}

/** The working, with the brackets that ordinary arithmetic needs to give the same result: `(60+20)÷4`. */
export function showSteps(value: number | string, steps: readonly Step[]): string {
  let text = String(value);
  let isSum = false;
  for (const { operator, amount, dice, rolled } of steps) {
    const operand = dice ? `${dice.count}D${dice.sides}${rolled ? `[${amount}]` : ""}` : amount;
    const adds = operator === "+" || operator === "-";
    text = `${isSum && !adds ? `(${text})` : text}${SHOWN[operator]}${operand}`;
    isSum = adds;
  }
  return text;
}

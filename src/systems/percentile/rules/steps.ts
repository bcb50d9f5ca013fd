/** One adjustment to a value, such as the `+20` or the `/4` of `心理学+20/4`. */
export interface Step {
  readonly operator: "+" | "-" | "*" | "/";
  readonly amount: number;
}

export interface LeadingSteps {
  readonly steps: readonly Step[];
  /** Where the last step ends; `start` if there is none. */
  readonly end: number;
}

const STEP = /\s*([-+*/]|x(?=\s*\d))\s*(\d+)/y;

const SHOWN: Readonly<Record<Step["operator"], string>> = { "+": "+", "-": "-", "*": "×", "/": "÷" };

/** The steps that folded text has at `start`. What follows them is the caller's to judge. */
export function readSteps(folded: string, start = 0): LeadingSteps {
  const steps: Step[] = [];
  let end = start;
  STEP.lastIndex = start;
  for (let found = STEP.exec(folded); found !== null; found = STEP.exec(folded)) {
    const operator = found[1] === "+" || found[1] === "-" || found[1] === "/" ? found[1] : "*";
    steps.push({ operator, amount: Number(found[2]) });
    end = STEP.lastIndex;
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
export function showSteps(value: number, steps: readonly Step[]): string {
  let text = String(value);
  let isSum = false;
  for (const { operator, amount } of steps) {
    const adds = operator === "+" || operator === "-";
    text = `${isSum && !adds ? `(${text})` : text}${SHOWN[operator]}${amount}`;
    isSum = adds;
  }
  return text;
}

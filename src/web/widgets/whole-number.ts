import { narrow } from "../../text/width.ts";

/** `1000`, `1,000`, `１０００` or `-3`. Undefined for anything else. */
export function wholeNumber(typed: string): number | undefined {
  const plain = narrow(typed).trim();
  if (!/^[-+]?(?:\d+|\d{1,3}(?:[, ]\d{3})+)$/.test(plain)) return undefined;
  const number = Number(plain.replace(/[, ]/g, ""));
  return Number.isSafeInteger(number) ? number : undefined;
}

/** The text with `1000100` as `1,000,100`. Four digits are read at a glance, and so are left alone, as decimals are. */
export function withSeparators(text: string | number): string {
  return String(text).replace(/\.?\d+/g, (digits) =>
    digits.length < 5 || digits.startsWith(".") ? digits : BigInt(digits).toLocaleString("en"),
  );
}

/** At most `length` UTF-16 units, ending in `…` if anything was cut. Never splits an emoji's two halves. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

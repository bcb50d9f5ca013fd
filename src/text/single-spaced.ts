/** Trimmed, with each run of blanks and line breaks as one space. */
export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

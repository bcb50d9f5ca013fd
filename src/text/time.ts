/** The day and the minute, in the reader's own time zone. */
export function dateAndTime(at: number, locale: string): string {
  return new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export const MEGABYTE = 1024 * 1024;

/** The text's length in UTF-8. */
export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

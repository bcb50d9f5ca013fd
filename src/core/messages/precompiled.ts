/**
 * Each template's syntax tree as JSON. The Worker's build fills this in, so that no request spends its 10 ms on
 * parsing. The library and the page leave it empty, since they would rather be small.
 */
export const PRECOMPILED: ReadonlyMap<string, string> = new Map();

// The page's build puts this in the place of `text/traditional.ts`, whose table grows with every sentence of the bot.

let respell: ((text: string) => string) | undefined;

/** If the table cannot be fetched, the page stays in simplified characters. */
export async function loadTraditional(): Promise<void> {
  respell ??= (await import("../../text/traditional.ts").catch(() => undefined))?.toTraditional;
}

/** @public The build's alias is what imports it. */
export function toTraditional(text: string): string {
  return respell?.(text) ?? text;
}

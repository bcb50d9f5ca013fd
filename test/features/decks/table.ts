import { openTable } from "../../support/table.ts";

export function attached(name, content) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  return [{ name, content: new TextEncoder().encode(text) }];
}

/** A table at which `add` sends a file as an admin, and `draw` gives what was drawn, without its heading. */
export function deckTable(options = {}) {
  const table = openTable({ locale: "en", ...options });
  return {
    ...table,
    add: (name, content, from = {}) => table.say(".deck add", { admin: true, files: attached(name, content), ...from }),
    draw: async (name, dice, from = {}) => (await table.say(`.draw ${name}`, { dice, ...from })).replace(/^.*:\n/, ""),
  };
}

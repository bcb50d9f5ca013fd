import { openTable } from "../../support/table.ts";

export const bob = { user: "bob" };
export const elsewhere = { channel: "elsewhere" };

/** An English table at which these lines, each a text or a text and its sender, have been said. */
export async function tableWith(...lines) {
  const table = openTable({ locale: "en" });
  for (const line of lines) await table.say(...[line].flat());
  return table;
}

import { openTable } from "../../support/table.ts";

const CLERIC = ".st Mira-str16 dex14 con14 int10 wis18 level5 hp10 hpmax38 ac15 casting:wis stealth*:0";

/** A D&D table in English where ann plays a hurt cleric of level 5, and has then typed these lines. */
export async function clericAfter(...lines) {
  const table = openTable({ locale: "en" });
  for (const line of [".set dnd", CLERIC, ...lines]) {
    const [reply] = await table.replies(line, { admin: true });
    if (reply.refusal) throw new Error(`${line}: ${reply.text}`);
  }
  return table;
}

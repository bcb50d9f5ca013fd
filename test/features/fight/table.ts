import { expect } from "vitest";
import { openTable } from "../../support/table.ts";

export const BOB = { user: "bob" };
export const CAT = { user: "cat" };
export const ADMIN = { admin: true };

/** A table that plays `game`, where ann is the keeper. Each line is a text, or a text and its sender, and must be accepted. */
export async function tableOf(game, lines, locale = "en") {
  const table = openTable({ locale, files: true });
  for (const line of [[`.set ${game}`, ADMIN], ".kp", ...lines]) {
    const [reply] = await table.replies(...[line].flat());
    expect(reply.refusal, reply.text).toBeUndefined();
  }
  /** The text of the refusal that it must get, with no die rolled. */
  async function refused(text, from) {
    const [reply] = await table.replies(text, from);
    expect(reply.refusal, reply.text).toBe(true);
    return reply.text;
  }
  return { ...table, refused };
}

/** Bob, Cat and two ogres of 40 HP and AC 11, in that order. */
export function ogreFight(...more) {
  return tableOf("dnd", [
    ".npc add ogre hp40 ac11 str18 dex8 con16 &club=2d8+4[bludgeoning]",
    [".st hp20 hpmax20 ac14 str14 dex14 con12 wis16 level1", BOB],
    [".st hp10 hpmax10 ac12 dex10", CAT],
    [".ri 20", BOB],
    [".ri 15", CAT],
    ".ri 10 2#ogre",
    ...more,
  ]);
}

export const SHOWN = [".config npc.hp show", ADMIN];

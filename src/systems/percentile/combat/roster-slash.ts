import { mentionOf, spellMentions } from "../../../core/mention.ts";
import type { Label } from "../../../core/messages/label.ts";
import type { Person } from "../../../core/reply.ts";
import { type SlashForm, type SlashOption, type SlashValues, spaced } from "../../../core/slash.ts";
import { checkedPart, requireShort } from "../../../features/tracker/index.ts";
import { skillSuggestions } from "../check/slash.ts";
import { PLACES, rosterLabels } from "./messages.ts";
import { checkedRoster, type Listed, readAdjustment, readNpc } from "./read-roster.ts";

/** A comma parts two non-players only once the first has its number, so `Grik, the Bold:50` is one. */
function npcsIn(typed: string): string[] {
  const npcs = [""];
  for (const [index, part] of typed.split(/([,，、;；])/).entries()) {
    const last = npcs.pop() ?? "";
    npcs.push(...(index % 2 === 1 && /[:：\s][\d０-９]|^\s*$/.test(last) ? [last, ""] : [last + part]));
  }
  return npcs.map((npc) => npc.trim().replace(/^npc\s*[:：]\s*/i, "")).filter((npc) => npc !== "");
}

function rosterOf(values: SlashValues, mentions: readonly Person[]): Listed[] {
  const players = PLACES.flatMap((place): Listed[] => {
    const [player, value] = [values[`player${place}`], values[`value${place}`]];
    if (player === undefined && value === undefined) return [];
    const adjustment = readAdjustment(checkedPart(spellMentions(`${value ?? ""}`, mentions)));
    return [{ kind: "player", person: mentionOf(`${player ?? ""}`, mentions), ...adjustment }];
  });
  const others = spellMentions(`${values.npcs ?? ""}`, mentions);
  requireShort(others);
  const roster = [...players, ...npcsIn(others).map((npc) => readNpc(checkedPart(npc), true))];
  return checkedRoster(roster.length > 0 ? roster : [{ kind: "player", person: undefined, steps: [], bonus: 0 }]);
}

/** A player and a value for each place, then the non-players. A value with no player is the caller's. */
export function rosterForm(name: string, label: Label, npcs: Label): SlashForm<Listed[]> {
  const places = PLACES.flatMap((place): [string, SlashOption][] => [
    [`player${place}`, { type: "player", label: rosterLabels.players[place] }],
    [`value${place}`, { type: "text", label: rosterLabels.values[place], suggest: skillSuggestions }],
  ]);
  return {
    name,
    label,
    options: { ...Object.fromEntries(places), npcs: { type: "text", label: npcs } },
    toText(values): string {
      const players = PLACES.map((place) => {
        const [player, value] = [values[`player${place}`], values[`value${place}`]];
        return value === undefined ? `${player ?? ""}` : `${player ?? "me"}:${value}`;
      });
      return spaced(`.${name}`, ...players, ...npcsIn(`${values.npcs ?? ""}`).map((npc) => `npc:${npc}`));
    },
    toArgs: rosterOf,
  };
}

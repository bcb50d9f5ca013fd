import type { Label } from "../../../core/messages/label.ts";
import { type SlashForm, type SlashOption, spaced } from "../../../core/slash.ts";
import { skillSuggestions } from "../check/slash.ts";
import { PLACES, rosterLabels } from "./messages.ts";

/** A player and a value for each place, then the non-players. A value with no player is the caller's. */
export function rosterForm(name: string, label: Label, npcs: Label): SlashForm {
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
      const others = `${values.npcs ?? ""}`.split(/[,，、;；]/).filter((npc) => npc.trim() !== "");
      return spaced(
        `.${name}`,
        ...players,
        ...others.map((npc) => (/^\s*npc\s*[:：]/i.test(npc) ? npc : `npc:${npc.trim()}`)),
      );
    },
  };
}

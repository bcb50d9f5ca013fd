import type { Label } from "../../../core/messages/label.ts";
import { type SlashForm, type SlashOption, spaced } from "../../../core/slash.ts";
import { skillSuggestions } from "../check/slash.ts";
import { rosterLabels } from "./messages.ts";

const SEATS = [1, 2, 3, 4, 5, 6];

/** A player and a value for each seat, then the non-players. A value with no player is the caller's. */
export function rosterForm(name: string, label: Label, npcs: Label): SlashForm {
  const seats = SEATS.flatMap((seat): [string, SlashOption][] => [
    [`player${seat}`, { type: "player", label: rosterLabels.player(seat) }],
    [`value${seat}`, { type: "text", label: rosterLabels.value(seat), suggest: skillSuggestions }],
  ]);
  return {
    name,
    label,
    options: { ...Object.fromEntries(seats), npcs: { type: "text", label: npcs } },
    toText(values): string {
      const players = SEATS.map((seat) => {
        const [player, value] = [values[`player${seat}`], values[`value${seat}`]];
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

import { playerLabels } from "./messages/player.ts";

export const playerOption = { type: "player", label: playerLabels.player } as const;

/** After a semicolon nothing is read as a number, a flag or part of a name. */
export function spellReason(reason: string | undefined): string {
  return reason === undefined ? "" : `; ${reason}`;
}

export function spellRounds(rounds: number | undefined): string {
  return rounds === undefined ? "" : `${rounds}#`;
}

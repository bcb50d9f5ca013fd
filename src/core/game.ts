export const GAMES = ["coc", "dg", "dnd"] as const;

export type Game = (typeof GAMES)[number];

import type { GameSystem } from "../../core/game-system.ts";
import { agentCard, percentileGame, ruleSetting } from "../percentile/index.ts";
import { newAgents } from "./creation.ts";
import { agentText, deltaGreenText } from "./messages.ts";

export { deltaGreenWeapons } from "./weapons/index.ts";

export const deltaGreen: GameSystem = {
  ...percentileGame,
  id: "dg",
  title: deltaGreenText.title,
  names: ["deltagreen", "delta_green", "绿色三角洲"],
  card: agentCard,
  nameplate: "{name} SAN{理智} HP{生命值}/{生命值上限} WP{wp} DEX{敏捷}",
  mostUsed: ["ra", "rav", "rah", "sc", "en", "dg", "dmg", "wpdg", "fi", "npc", "as", "hp", "kp", "kcd"],
  defaults: { [ruleSetting.key]: "DG" },
  commands: [newAgents],
  messages: [deltaGreenText, agentText],
};

import type { Feature } from "../../core/feature.ts";
import { fair } from "./command.ts";
import { fairText } from "./messages.ts";
import { numberedDice } from "./numbered-dice.ts";
import { verifyText } from "./verify-messages.ts";

export const verifiableRolls: Feature = {
  id: "fair",
  commands: [fair],
  messages: [fairText, verifyText],
  diceSource: numberedDice,
};

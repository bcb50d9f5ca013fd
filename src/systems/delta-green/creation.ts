import { HP } from "../../cards/vocabulary.ts";
import { agentCard, BREAKING_POINT, creationCommand, DB, SAN } from "../percentile/index.ts";
import { agentText } from "./messages.ts";
import { rollAgent } from "./rules/creation.ts";

export const newAgents = creationCommand({
  word: "dg",
  rules: agentCard,
  help: agentText.help,
  label: agentText.slash,
  heading: agentText.heading,
  derived: [HP, "毅力", SAN, BREAKING_POINT, DB],
  roll: rollAgent,
});

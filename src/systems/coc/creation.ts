import type { Card } from "../../cards/card.ts";
import { HP } from "../../cards/vocabulary.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { creationCommand, DB, investigatorCard, SAN } from "../percentile/index.ts";
import { investigatorText } from "./messages.ts";
import { LUCK, rollInvestigator } from "./rules/creation.ts";

export const newInvestigators = creationCommand({
  word: "coc",
  rules: investigatorCard,
  help: investigatorText.help,
  label: investigatorText.slash,
  heading: investigatorText.heading,
  derived: [HP, "魔法值", SAN, DB, "体格", "移动力"],
  edition: "7",
  otherEdition: "6",
  roll: rollInvestigator,
  showTotal: (withLuck: number, { values }: Card, voice: Voice): string =>
    voice.say(investigatorText.totals, { total: withLuck - (values.get(LUCK) ?? 0), withLuck }),
});

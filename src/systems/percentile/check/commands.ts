import { hiddenCheck, openCheck } from "../../../features/checks/index.ts";
import { CTHULHU } from "../messages.ts";
import { playsPercentile } from "../percentile-card.ts";
import { HIDDEN_WORDS, percentileCheck } from "./check.ts";
import { checkHelp } from "./messages.ts";
import { bonusForm, checkForm } from "./slash.ts";

export const skillCheck = openCheck(percentileCheck, {
  section: CTHULHU,
  family: "ra",
  words: ["ra", "rc"],
  help: checkHelp.ra,
  slash: [checkForm("ra")],
  when: playsPercentile,
});

export const checkInAnyGame = openCheck(percentileCheck, {
  section: CTHULHU,
  family: "ra",
  words: ["cra", "crc"],
  minor: true,
  help: checkHelp.cra,
  slash: [],
});

export const bonusCheck = openCheck(percentileCheck, {
  section: CTHULHU,
  family: "ra",
  words: ["rb", "rp"],
  help: checkHelp.rb,
  slash: [bonusForm("rb"), bonusForm("rp")],
});

export const hiddenSkillCheck = hiddenCheck(percentileCheck, {
  section: CTHULHU,
  words: HIDDEN_WORDS,
  family: "rh",
  help: checkHelp.rah,
  slash: [checkForm("rah")],
  when: playsPercentile,
});

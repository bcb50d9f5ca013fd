import type { Random } from "../../src/dice/random.ts";
import { BLOCKS } from "../../test/cards/blocks.ts";
import * as files from "../../test/support/character-files.ts";
import { mutateText, mutateValue, pick } from "./mutate.ts";

/** A message, and the file that goes with it. */
export type Said = readonly [text: string, file?: { readonly name: string; readonly content: Uint8Array }];

// biome-ignore format: a list reads best in rows
const NOTATIONS = [
  "4d6kh3", "3#d20+5>=15 adv", "1d8+3[slashing] + 2d6 fire", "floor(8d6/2)", "{2d6, d12}kh1", "(1d4)d6!", "10d10>=8f1 r<2",
  "b2 侦查", "4dF+2; 2d6ro1mi2", "d%*(2+1d3)", "2d20kl1 1d6",
];

const DECKS: readonly (readonly [name: string, text: string])[] = [
  [
    "a.json",
    '{"omen": ["::3::{%bird} at [1d6*10] paces", "{nick} sees {omen}"], // near\n"bird": ["crow", "{_x}"], "_x": ["owl"]}',
  ],
  [
    "a.yaml",
    "name: a\ncommand: a\nomen:\n  - '{$bird} for 【name】 [2d4]'\n  - '{%omen}'\nbird: &b [crow, owl]\nmore: *b\n",
  ],
  ["a.toml", '[meta]\ntitle = "a"\n[decks]\nomen = ["{bird} [d6]", "::2::{omen}"]\nbird = ["crow"]\n'],
];

const TEMPLATES = ["{bot} nods slowly, and the candle gutters.", "{draw:tarot} 的星辰已经归位"];
const REPLY_TEXTS =
  'COC:\n  判定_大成功:\n    - ["{$t玩家} {核心:骰子名字} {% 1 %} #{DRAW-x}", 1]\n核心:\n  骰子名字:\n    - ["小骰", 2]\n';

const fighter = [files.foundryClass("Fighter", 3, "d10"), files.foundryWeapon("Axe", "martialM", 8)];
const CHARACTERS: readonly (readonly [command: string, value: unknown])[] = [
  [".st import", files.foundryHero({ items: [...fighter, files.foundryArmour("medium", 14, 2)] })],
  [".st import", files.beyondHero({ modifiers: [files.beyondModifier("bonus", "strength-score", 2)] })],
  [".st import", files.foundryInvestigator()],
  [".st import", files.dholesInvestigator([{ name: "Spot Hidden", value: "60" }], [{ name: "Knife", damage: "1d4" }])],
  [".npc import", [files.monster("Wolf"), files.monster("Bear")]],
];

function mutatedFile(name: string, value: unknown, random: Random): Said[1] {
  const text = JSON.stringify(random(4) === 1 ? value : mutateValue(mutateValue(value, random), random)) ?? "";
  return files.fileOf(name, random(4) === 1 ? mutateText(text, random) : text);
}

/** For each reader, a conversation around one garbled input. What was stored is then used. */
export const READERS: Readonly<Record<string, (random: Random) => readonly Said[]>> = {
  notation(random) {
    const notation = mutateText(pick(NOTATIONS, random), random);
    return [[`.r ${notation}`], [`.odds ${notation}`]];
  },
  "stat blocks"(random) {
    const { game, text } = pick(BLOCKS, random);
    const block = mutateText(text, random);
    return [[`.set ${game}`], [`.st ${block}`], [".st show"], [`.npc add foe\n${block}`], [".ri foe"], [".hp foe -1"]];
  },
  decks(random) {
    const [name, text] = pick(DECKS, random);
    return [[".deck add", files.fileOf(name, mutateText(text, random))], [".draw omen 3"], [".draw keys"]];
  },
  templates(random) {
    const template = mutateText(pick(TEMPLATES, random), random);
    return [
      [".persona import", files.fileOf("text-template.yaml", mutateText(REPLY_TEXTS, random))],
      ...["level.success", "level.critical"].map((id): Said => [`.persona set ${id} ${template}`]),
      [`.sn expr ${mutateText("{name} SAN{san} HP{hp}/{hpmax}", random)}`],
      [".st san50 hp9"],
      [".ra 99"],
    ];
  },
  "character files"(random) {
    const [command, value] = pick(CHARACTERS, random);
    const game = JSON.stringify(value).includes("nvestigator") || random(4) === 1 ? "coc" : "dnd";
    const table = files.fileOf("card.csv", mutateText("name,STR,DEX\r\nTester,50,60\r\n", random));
    const file = random(8) === 1 ? table : mutatedFile("card.json", value, random);
    return [[`.set ${game}`], [command, file], [".st show"], [".check str"], [".npc list"]];
  },
};

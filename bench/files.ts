// What it costs to read the largest files that an import takes. In chat they are read in a workshop, which has 24 s.

import { CATALOGUE } from "../src/catalogue.ts";
import { voiceOf } from "../src/core/messages/voice.ts";
import { Dice } from "../src/dice/dice.ts";
import { secureRandom } from "../src/dice/random.ts";
import { readCharacters } from "../src/features/sheet/index.ts";
import { fileOf, foundryHero, foundryWeapon, monster, workbookOf } from "../test/support/character-files.ts";
import { cpuTimed, formatTime, median, printTable } from "./measure.ts";

const RUNS = 3;
const BUDGET_MICROSECONDS = 5_000_000;

const times = <Item>(length: number, make: (at: number) => Item): Item[] => Array.from({ length }, (_, at) => make(at));
const party = times(1999, (at) => `Cultist ${at},50,60,70,45,55,65,40,80`);
const prices = times(1900, (at) => [`Item ${at}`, at, "a note", at % 7, `Seller ${at % 50}`, 12]);

const FILES = [
  fileOf("hero.json", foundryHero({ items: times(40, (at) => foundryWeapon(`Sword ${at}`, "martialM", 8)) })),
  fileOf("portrait.json", foundryHero({ img: "x".repeat(10_000_000) })),
  fileOf(
    "bestiary.json",
    times(2000, (at) => monster(`Wasp ${at}`)),
  ),
  fileOf("party.csv", ["Name,STR,CON,SIZ,DEX,APP,INT,POW,EDU", ...party].join("\n")),
  fileOf("card.xlsx", workbookOf([["STR", 50, "DEX", 60, "POW", 70]], ...times(8, () => prices))),
];

const rows: string[][] = [];
for (const file of FILES) {
  const costs: number[] = [];
  let count = 0;
  for (let run = 0; run < RUNS; run++) {
    const rolling = { dice: new Dice(secureRandom), defaultSides: 100 };
    const { result, time } = await cpuTimed(() =>
      readCharacters({ catalogue: CATALOGUE, voice: voiceOf("en"), rolling }, [file]),
    );
    count = result.characters.length;
    costs.push(time);
  }
  if (median(costs) > BUDGET_MICROSECONDS) process.exitCode = 1;
  rows.push([file.name, `${Math.ceil(file.content.length / 1024)} KB`, String(count), formatTime(median(costs))]);
}
printTable([["File", "Size", "Characters", "CPU"], ...rows]);

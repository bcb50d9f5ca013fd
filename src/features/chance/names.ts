import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { CARDS, DICE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { drawFrom } from "./draw.ts";
import { chanceHelp, chanceText, chanceLabels as labels, originNames, sexNames } from "./messages.ts";
import { NAME_LISTS } from "./name-lists.ts";

const USUAL_COUNT = 5;
const MOST_NAMES = 10;

type Origin = keyof typeof originNames;
type Sex = keyof typeof sexNames;

interface Wish {
  origin?: Origin;
  sex?: Sex;
  count?: number;
}

const ORIGINS: Readonly<Record<Origin, RegExp>> = {
  cn: /^(?:cn|zh|chinese|中[文国]?名?)$/,
  en: /^(?:en|english|英[文国语]?名?)$/,
  jp: /^(?:jp|ja|japanese|日[文本语]?名?)$/,
};
const SEXES: Readonly<Record<Sex, RegExp>> = { male: /^(?:m|male|man|男性?)$/, female: /^(?:f|female|woman|女性?)$/ };

function keyFor<Key extends string>(word: string, patterns: Readonly<Record<Key, RegExp>>): Key | undefined {
  return (Object.keys(patterns) as Key[]).find((key) => patterns[key].test(word));
}

/** The parts may come in any order, each once, and need no spaces between them. */
function readWish({ folded }: Input): Wish {
  const wish: Wish = {};
  for (const word of folded.match(/[a-z]+|\d+|[男女]性?|[^\sa-z\d,、个男女]+/g) ?? []) {
    const [origin, sex] = [keyFor(word, ORIGINS), keyFor(word, SEXES)];
    if (origin && !wish.origin) wish.origin = origin;
    else if (sex && !wish.sex) wish.sex = sex;
    else if (!wish.count && Number(word) >= 1 && Number(word) <= MOST_NAMES) wish.count = Number(word);
    else throw refusal(chanceText.nameUsage, { most: MOST_NAMES });
  }
  return wish;
}

function drawNames({ origin: wanted, sex, count = USUAL_COUNT }: Wish, { voice, random }: Context): string[] {
  const origin = wanted ?? (voice.source === "en" ? "en" : "cn");
  const lists = NAME_LISTS[origin];
  const given = [...new Set((sex ? lists[sex] : `${lists.male} ${lists.female}`).split(" "))];
  const families = drawFrom(lists.family.split(" "), count, random);
  const spell = (name: string): string => (origin === "cn" ? voice.term(name) : name);
  return drawFrom(given, count, random).map((name, at) =>
    origin === "en" ? `${name} ${families[at]}` : spell(`${families[at]}${name}`),
  );
}

export const randomNames = defineCommand<Wish>({
  words: ["name", "随机名字"],
  family: "name",
  section: DICE,
  help: chanceHelp.names,
  joins: true,
  ownDice: true,
  slash: [
    slashForm({
      name: "random",
      label: labels.command,
      sub: { name: "names", label: labels.names },
      options: {
        language: { type: "choice", label: labels.origin, choices: originNames },
        count: { type: "integer", label: labels.count, min: 1, max: MOST_NAMES },
        sex: { type: "choice", label: labels.sex, choices: sexNames },
      },
      toText: ({ language, count, sex }): string => spaced(".name", language, count, sex),
    }),
  ],
  parse: readWish,
  worksOffline: (): boolean => true,
  run: (wish: Wish, context: Context): Outcome => ({
    reply: context.voice.say(chanceText.names, { who: playerOf(context).name, names: drawNames(wish, context) }),
    faces: [],
  }),
});

export const randomNickname = defineCommand<Wish>({
  words: ["nnn"],
  minor: true,
  family: "name",
  section: CARDS,
  help: chanceHelp.nickname,
  ownDice: true,
  slash: [],
  parse: readWish,
  run(wish: Wish, context: Context): Outcome {
    if ((wish.count ?? 1) > 1) throw refusal(chanceText.oneNickname);
    return { reply: [], expandsTo: spaced(".nn", ...drawNames({ ...wish, count: 1 }, context)) };
  },
});

import type { Context } from "../../core/context.ts";
import type { Message } from "../../core/messages/message.ts";
import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import { playerOf } from "../../core/player.ts";
import { drawForTexts } from "../decks/index.ts";
import { personaText, sampleText } from "./messages.ts";
import type { Sentence } from "./sentences.ts";
import { decksIn, reword } from "./template.ts";

type Values = Record<string, string | number>;

const NUMBERS: Values = { before: 60, after: 55, hp: 4, max: 20, lost: 12, start: 60, sanity: 55, roll: 63, round: 2 };
const OF_A_LOG: Values = { entries: 120, megabytes: 5 };

/** A die that would earn each verdict against 60, or with a d20 against 15. */
const PERCENTILES: Values = { critical: 1, special: 9, extreme: 9, hard: 25, success: 42, failure: 77, fumble: 100 };
const TWENTIES: Values = { critical: 20, success: 16, failure: 7, fumble: 1 };

function ownTemplate({ message }: Sentence, voice: Voice): string {
  return voice.pick(message);
}

/** Made-up values for all that the bot's own sentence takes. */
function samplesFor(sentence: Sentence, voice: Voice, player: string, bot: string): Values {
  const { id } = sentence;
  const skill = voice.say(sampleText.skill);
  const [area = ""] = id.split(".");
  const names: Values = {
    log: voice.say(sampleText.story),
    deck: voice.say(sampleText.deck),
    settings: bot,
    help: bot,
    group: bot,
  };
  const known: Values = {
    ...NUMBERS,
    ...OF_A_LOG,
    who: player,
    caller: player,
    name: names[area] ?? player,
    skill,
    check: skill,
    title: voice.say(sampleText.title),
    reason: voice.say(sampleText.reason),
    weapon: voice.say(sampleText.weapon),
    facts: "1D4",
    team: voice.say(sampleText.team),
    seal: "9f2c…",
    version: "1.0",
    named: "false",
  };
  const taken = [...ownTemplate(sentence, voice).matchAll(/\{(\w+)[,}]/g)].map(([, name = ""]) => name);
  return Object.fromEntries(taken.map((name) => [name, known[name] ?? 3]));
}

/** The sentence among the figures that stand beside it in a reply. */
function inPlace(said: string, { id }: Sentence): string {
  const key = id.slice(id.lastIndexOf(".") + 1);
  if (id.startsWith("level.")) return `D100=${PERCENTILES[key]}/60 ${said}`;
  if (/^dnd\.check\.\w*erdicts\./.test(id)) return `D20=${TWENTIES[key]} ${said}`;
  return id.startsWith("roll.") ? `${said}2d6 = [3, 4] = 7` : said;
}

export interface Previews {
  /** The bot's own sentence with its placeholders left in, as a text to start from. */
  own(sentence: Sentence): string;
  /** How a text would read, with made-up values. With no text, how the bot's own sentence does. */
  show(sentence: Sentence, text?: string): string;
  /** The decks that the texts name and that gave nothing. */
  readonly missingDecks: readonly string[];
}

/** It may stop the run to read the decks that `texts` draw from. */
export function previews(context: Context, name: string | undefined, texts: readonly string[] = []): Previews {
  const voice = voiceOf(context.voice.locale);
  const plain = { ...context, voice };
  const bot = name ?? voice.say(personaText.nameless);
  const player = playerOf(plain).name;
  const decks = [...new Set(texts.flatMap(decksIn))];
  const drawn = decks.length === 0 ? new Map<string, string>() : drawForTexts(plain, decks);
  const say = (sentence: Sentence, values: Values): string => voice.say(sentence.message as Message<Values>, values);
  return {
    missingDecks: decks.filter((deck) => !drawn.has(deck)),
    own(sentence: Sentence): string {
      const template = ownTemplate(sentence, voice);
      const counted = (param: string): boolean => template.includes(`{${param}, plural`);
      const marks = sentence.params.filter((param) => !counted(param)).map((param) => [param, `{${param}}`]);
      return say(sentence, { ...samplesFor(sentence, voice, player, bot), ...Object.fromEntries(marks) }).trim();
    },
    show(sentence: Sentence, text?: string): string {
      const values = samplesFor(sentence, voice, player, bot);
      const usual = say(sentence, values);
      const filling = {
        values: { ...values, bot, player, usual },
        draw: (deck: string): string => drawn.get(deck) ?? "",
      };
      return inPlace(text === undefined ? usual : reword(text, sentence, filling), sentence);
    },
  };
}

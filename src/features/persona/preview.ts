import type { Context } from "../../core/context.ts";
import type { Message } from "../../core/messages/message.ts";
import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import { playerOf } from "../../core/player.ts";
import { drawForTexts } from "../decks/index.ts";
import { personaText, sampleText } from "./messages.ts";
import type { Sentence } from "./sentences.ts";
import { decksIn, sampled } from "./template.ts";

type Values = Record<string, string | number>;

const NUMBERS: Values = { before: 60, after: 55, hp: 4, max: 20, lost: 12, start: 60, sanity: 55, roll: 63, round: 2 };
const OF_A_LOG: Values = { entries: 120, megabytes: 5 };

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
    names: player,
    luck: 72,
    facts: "1D4",
    team: voice.say(sampleText.team),
    seal: "9f2c…",
    version: "1.0",
    named: "false",
  };
  const taken = [...voice.pick(sentence.message).matchAll(/\{(\w+)[,}]/g)].map(([, name = ""]) => name);
  return Object.fromEntries(taken.map((name) => [name, known[name] ?? 3]));
}

export interface Previews {
  /** The bot's own sentence with its placeholders left in, as a text to start from. */
  own(sentence: Sentence): string;
  /** Made-up values for all that a text may name. */
  sample(sentence: Sentence): Values;
  /** How a text would read with those. */
  show(sentence: Sentence, text: string): string;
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
  const sample = (sentence: Sentence): Values => {
    const values = samplesFor(sentence, voice, player, bot);
    return { ...values, bot, player, usual: say(sentence, values) };
  };
  return {
    missingDecks: decks.filter((deck) => !drawn.has(deck)),
    own(sentence: Sentence): string {
      const template = voice.pick(sentence.message);
      const counted = (param: string): boolean => template.includes(`{${param}, plural`);
      const marks = sentence.params.filter((param) => !counted(param)).map((param) => [param, `{${param}}`]);
      return say(sentence, { ...samplesFor(sentence, voice, player, bot), ...Object.fromEntries(marks) }).trim();
    },
    sample,
    show: (sentence: Sentence, text: string): string =>
      sampled(text, sentence, { values: sample(sentence), draw: (deck: string): string => drawn.get(deck) ?? "" }),
  };
}

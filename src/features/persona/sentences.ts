import type { Catalogue } from "../../core/catalogue.ts";
import { isMessage, type Wording, wordingsOf } from "../../core/messages/message.ts";

export const TOPICS = ["verdicts", "rolls", "cthulhu", "dnd", "cards", "table", "manners"] as const;

export type Topic = (typeof TOPICS)[number];

/**
 * The sentences that a persona may reword, as a prefix and the keys under it. Whatever is not named here stays the
 * bot's own, so that a new warning or notice is safe without anyone thinking of it.
 */
const OPEN: Readonly<Record<Topic, Readonly<Record<string, string>>>> = {
  verdicts: {
    level: "critical special extreme hard success failure fumble",
    "dnd.check.verdicts": "critical success failure fumble",
    "dnd.check.attackVerdicts": "critical success failure fumble",
    "games.outcomes": "criticalSuccess success partial failure criticalFailure",
  },
  rolls: {
    roll: "heading headingWithReason",
    hidden: "sealed",
    "deck.draw": "heading",
    games: "heading",
    damage: "heading",
    chance: "luck names",
  },
  cthulhu: {
    "coc.check": "heading plainHeading combined",
    "coc.sanity": "heading change shock indefinite permanent newDay",
    "coc.madness": "realTime.heading summary.heading",
    "coc.growth": "heading noGain",
    "coc.opposed": "heading wins.level wins.skill wins.roll tie nobody",
    "coc.secondChance": "pushed pushFailed spent",
    "coc.card": "majorWound killed dying unconscious",
    coc: "investigator.heading",
    dg: "agent.heading",
  },
  dnd: { dnd: "check.heading scores.heading health.revived health.rested health.restedUnhurt inspire.spent" },
  cards: {
    "sheet.st": "stored storedMany",
    "sheet.pc": "created tagged",
    "sheet.seat": "nowCalled keeperNow keeperCleared",
  },
  table: {
    tracker: "heading turn cleared",
    log: "started resumed paused ended endedWithFile noted",
    team: "calls",
    ob: "left",
  },
  manners: {
    group: "greeting goodbye pong",
    welcome: "usual",
    settings: "about botOn botOff",
    help: "title",
    bot: "unknownCommand adminOnly",
  },
};

const TOPIC_OF = new Map(
  TOPICS.flatMap((topic) =>
    Object.entries(OPEN[topic]).flatMap(([prefix, keys]) =>
      keys.split(" ").map((key): [string, Topic] => [`${prefix}.${key}`, topic]),
    ),
  ),
);

export const OPEN_IDS: readonly string[] = [...TOPIC_OF.keys()];

/** They hold a seal, tell of logging, or state a rule's effect or the way to turn the bot on or off. */
const ALWAYS_SAID =
  /^(?:hidden\.|log\.(?:started|resumed)|settings\.botOff|bot\.adminOnly|coc\.card\.|coc\.sanity\.(?:indefinite|permanent)|coc\.secondChance\.spent|tracker\.turn)/;

/** A number, a choice of wording, or two parameters that make one figure such as `old → new`. */
const HOLDS_FIGURE = /\d|select,|\} ?[→/=] ?\{/;

/** Parameters that hold words. Any other is taken for a number. */
export const WORD_PARAMS = [
  "who",
  "name",
  "caller",
  "skill",
  "check",
  "title",
  "reason",
  "weapon",
  "team",
  "names",
] as const;

export interface Sentence {
  readonly id: string;
  readonly topic: Topic;
  readonly message: Wording<string>;
  /** What a text may name. */
  readonly params: readonly string[];
  /** The bot's own sentence is said whatever the text is, so a text can only add to it. */
  readonly kept: boolean;
}

const made = new Map<string, Sentence>();

/** Undefined for a sentence that no persona may touch. */
export function sentenceOf(message: Wording<string>): Sentence | undefined {
  const { id, texts } = message;
  const topic = TOPIC_OF.get(id);
  if (topic === undefined) return undefined;
  const known = made.get(id);
  if (known) return known;
  const own = Object.values(texts).join("\n");
  const kept = ALWAYS_SAID.test(id) || (id !== "help.title" && HOLDS_FIGURE.test(own));
  const named = [...texts["zh-CN"].matchAll(/\{(\w+)(?:\}|, plural)/g)].map(([, name = ""]) => name);
  // The figures of a kept sentence are not offered, since a text could only repeat them in the wrong places.
  const params = [...new Set(named)].filter((name) => !kept || WORD_PARAMS.some((word) => word === name));
  const sentence = { id, topic, message, params, kept };
  made.set(id, sentence);
  return sentence;
}

/** Every sentence that a persona may reword, by id and in the order of the topics. */
export function sentencesIn(catalogue: Pick<Catalogue, "messages">): ReadonlyMap<string, Sentence> {
  const all = new Map(catalogue.messages.flatMap(wordingsOf).map((wording) => [wording.id, wording]));
  return new Map(
    OPEN_IDS.flatMap((id): [string, Sentence][] => {
      const wording = all.get(id);
      const sentence = wording && isMessage(wording) ? sentenceOf(wording) : undefined;
      return sentence ? [[id, sentence]] : [];
    }),
  );
}

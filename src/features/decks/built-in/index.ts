import { messages, type Wording } from "../../../core/messages/message.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { type CompiledDeck, compile } from "../file/compile.ts";
import type { BuiltInDeck } from "./deck.ts";
import { investigator } from "./investigator.ts";
import { playingCards } from "./playing-cards.ts";
import { tarot } from "./tarot.ts";

type Groups = BuiltInDeck["groups"];

export const builtInText = messages("deck.builtIn", { playingCards, tarot, investigator });

function dealCards({ suits = [], ranks = [], extras = [] }: Groups): Groups {
  const cards = suits.flatMap((suit) => ranks.map((rank) => suit + rank));
  return { cards, jokers: [...cards, ...extras] };
}

/** Each card is one entry and draws its way up, so that none can come up both ways in one command. */
function dealTarot({ trumps = [], suits = [], ranks = [], minor: [pattern = ""] = [], ...rest }: Groups): Groups {
  const minors = suits.flatMap((suit) => ranks.map((rank) => pattern.replace("SUIT", suit).replace("RANK", rank)));
  const turned = (card: string): string => `${card}{%way}`;
  return { ...rest, tarot: [...trumps, ...minors].map(turned), major: trumps.map(turned) };
}

/** The names of every language are taken, and those of the voice's are listed. */
function build(voice: Voice, text: Wording<BuiltInDeck>, deal: (groups: Groups) => Groups): CompiledDeck {
  const own = voice.pick(text);
  const offers = [own, ...Object.values(text.texts)].flatMap(({ names }, language) =>
    Object.entries(names).flatMap(([group, each]) =>
      each.map((name, at) => ({ name, group, listed: language === 0 && at === 0 })),
    ),
  );
  const groups = new Map(Object.entries(deal(own.groups)));
  const deck = compile({ groups, offers, about: { description: own.description } }, "", 0);
  const [first = []] = offers.map(({ group }) => groups.get(group));
  // The other groups only rearrange the first, and a tarot of 103 entries would puzzle.
  return first.length > 1 ? { ...deck, shelved: { ...deck.shelved, entries: first.length } } : deck;
}

const built = new Map<string, readonly CompiledDeck[]>();

export function builtInDecks(voice: Voice): readonly CompiledDeck[] {
  const decks = built.get(voice.locale) ?? [
    build(voice, builtInText.playingCards, dealCards),
    build(voice, builtInText.tarot, dealTarot),
    build(voice, builtInText.investigator, (groups) => groups),
  ];
  built.set(voice.locale, decks);
  return decks;
}

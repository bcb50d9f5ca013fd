import type { Voice } from "../../core/messages/voice.ts";
import { CASTING, type Card } from "../card.ts";
import type { CardRules } from "../card-rules.ts";
import { bonusRollNamed } from "../values.ts";
import { displayName, termByKey } from "../vocabulary.ts";
import { MOST_EXPRESSIONS } from "./entry.ts";
import { Names } from "./names.ts";
import { isPlainName } from "./phrase.ts";
import { quote, Source } from "./source.ts";
import { writeTags } from "./state.ts";
import { readWith } from "./string-rules.ts";
import { readHeading } from "./title.ts";

/** Each command must arrive in one chat message. */
const MOST_BYTES = 2400;

/** In UTF-8, or a little more. */
function byteSize(text: string): number {
  let bytes = text.length;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > 0x7f) bytes += 2;
  return bytes;
}

function writeValues(card: Card, games: readonly CardRules[], voice: Voice): string[] {
  const strangers = new Names({ ...card, values: new Map() }, games);
  return [...new Set([...card.values.keys(), ...card.proficiencies.keys()])].map((name) => {
    const isTerm = termByKey(card.rules, name) !== undefined;
    const own = isTerm || isPlainName(strangers, name) ? name : quote(name);
    const written = isTerm ? displayName(card.rules, name, voice) : own;
    const share = card.proficiencies.get(name);
    const star = share === undefined ? "" : `*${share === 1 ? "" : share}`;
    return card.values.has(name) ? `${written}${star}:${card.values.get(name)}` : `${written}${star}`;
  });
}

/** Other bots know no quotation marks, so a title goes without them wherever it reads back the same. */
function writeTitle({ name, named }: Card, next: string, games: readonly CardRules[]): string {
  if (!named) return "";
  if (!/^[\p{L}\d ·.-]+$/u.test(name)) return `${quote(name)}-`;
  const { title, end } = readHeading(new Source(`${name}-${next}`), games);
  return title === name && end === name.length + 1 ? `${name}-` : `${quote(name)}-`;
}

/**
 * The `.st` commands that make the card again: one, unless it is too much for one.
 * `here` is the game that a string with no tag would be taken for.
 */
export function writeCard(card: Card, here: CardRules, kindred: readonly CardRules[], voice: Voice): string[] {
  const { rules } = card;
  const games = readWith(card, kindred);
  const parts = [
    ...writeValues(card, games, voice),
    ...(card.casting === undefined
      ? []
      : [`${displayName(rules, CASTING, voice)}:${displayName(rules, card.casting, voice)}`]),
    ...[...card.rolls].map(
      ([name, notation]) => `&${bonusRollNamed(rules, name) ? name.toLowerCase() : name}=${notation}`,
    ),
    ...writeTags(card),
  ];
  const tag = rules === here && rules.strings?.untagged ? "" : `#game=${card.game} `;
  const commands: string[] = [];
  let command = `.st ${writeTitle(card, tag + (parts[0] ?? ""), games)}${tag}`;
  let [bytes, rolls] = [byteSize(command), 0];
  for (const part of parts) {
    const size = byteSize(part) + 1;
    if (bytes + size > MOST_BYTES || rolls === MOST_EXPRESSIONS) {
      commands.push(command.trimEnd());
      // Without the tag, a game that revises what players type would revise the later commands.
      [command, bytes, rolls] = [rules.strings?.revise ? `.st ${tag}` : ".st ", 0, 0];
    }
    command += `${part} `;
    bytes += size;
    if (part.startsWith("&")) rolls++;
  }
  return [...commands, command.trimEnd()];
}

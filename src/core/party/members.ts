import { fold } from "../../text/fold.ts";
import type { Input } from "../command.ts";
import { markMention, replaceMarks } from "../mention.ts";
import { playerText } from "../messages/player.ts";
import { splitAtReason } from "../phrases/reason.ts";
import { takeTargets } from "../phrases/targets.ts";
import { refusal } from "../refusal.ts";
import type { Person } from "../reply.ts";

export const MOST_IN_PARTY = 12;

/** The marks that people put between mentions, as in `@甲、@乙` and `@ann and @bob`. */
const BETWEEN_MENTIONS = /(?<=[\ufdd0-\ufdef]) {0,3}(?:[,，、&]|和|and) {0,3}(?=[\ufdd0-\ufdef])/gi;

/** Who a command is for, each once and in the order named. Someone who is only in its reason is not among them. */
export function membersOf({ text, mentions }: Input): Person[] {
  const { people } = takeTargets(splitAtReason(text).command, mentions);
  const named = people.length > 0 ? people : takeTargets(text, mentions).people;
  const members = [...new Map(named.map((person) => [person.id, person])).values()];
  if (members.length > MOST_IN_PARTY) throw refusal(playerText.partyTooLarge, { most: MOST_IN_PARTY });
  return members;
}

/** The text as it would be had it mentioned no member but this one, who is then the first and only mention. */
export function textFor(member: Person, members: readonly Person[], text: string, mentions: readonly Person[]): string {
  const spell = ({ id, name }: Person): string => {
    if (id === member.id) return markMention([], member);
    return members.some((each) => each.id === id) ? " " : name;
  };
  return replaceMarks(text.replace(BETWEEN_MENTIONS, " "), mentions, spell).trim();
}

export function inputFor(member: Person, members: readonly Person[], input: Input): Input {
  const text = textFor(member, members, input.text, input.mentions);
  return { ...input, text, folded: fold(text), mentions: [member] };
}

import type { Action } from "../../core/action.ts";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { DAY_MS, HOUR_MS } from "../../core/durations.ts";
import { localeFor } from "../../core/messages/locale.ts";
import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { FAMILY } from "./access.ts";
import { inboxText, sendText } from "./messages/inbox.ts";
import { tellSuperusers } from "./notify.ts";
import { type Letter, letterCount, letters, letterTimes } from "./records.ts";
import { sendForm } from "./slash.ts";
import { spellId, spellPerson, subjectOfChannel } from "./subjects.ts";

export const LONGEST_LETTER = 500;
const LETTERS_A_DAY = 5;
const PAUSE_SECONDS = 60;
const EVERYONES_LETTERS_A_DAY = 100;
const LETTERS_KEPT = 200;
const LONGEST_QUOTE = 20;

export function describeLetter({ number, from, channel, text }: Letter, voice: Voice): string {
  const where = subjectOfChannel(channel);
  const who = where.kind === "group" ? `${spellPerson(from)} · ${spellId(where)}` : spellPerson(from);
  return voice.say(inboxText.letter, { number: String(number), who, text });
}

/** Takes the operator's answer to where the letter was written, in the language that was spoken there. */
export function answerTo({ from, channel, locale, text }: Letter, answer: string): Action {
  const params = { who: from.name || spellPerson(from), quote: clip(oneLine(text), LONGEST_QUOTE), answer };
  return { type: "send", channel, text: voiceOf(localeFor(locale)).say(sendText.answer, params) };
}

/** The times of the sender's letters of the last day, if they may send another. */
function recentLetters({ records, from, now }: Context): number[] {
  const times = (records.get(letterTimes.at(from.id)) ?? []).filter((time) => time > now - DAY_MS);
  if (times.length >= LETTERS_A_DAY) {
    const hours = Math.ceil((Math.min(...times) + DAY_MS - now) / HOUR_MS);
    throw refusal(sendText.tooMany, { most: LETTERS_A_DAY, hours });
  }
  const seconds = Math.ceil(PAUSE_SECONDS - (now - Math.max(0, ...times)) / 1000);
  if (times.length > 0 && seconds > 0) throw refusal(sendText.tooSoon, { seconds });
  return times;
}

export const send = defineCommand({
  words: ["send", "留言"],
  minor: true,
  section: TABLE,
  family: FAMILY,
  help: sendText.help,
  unlogged: true,
  slash: [sendForm],
  vital: (): boolean => true,
  parse({ text }: Input): string {
    if (text === "") throw refusal(sendText.usage);
    if (text.length > LONGEST_LETTER) throw refusal(sendText.tooLong, { most: LONGEST_LETTER });
    return text;
  },
  reads: (_text: string, { from }: Origin): Reads => ({ slots: [letterCount, letterTimes.at(from.id)] }),
  run(text: string, context: Context): Outcome {
    const { records, from, channel, now, voice } = context;
    const times = recentLetters(context);
    const count = records.get(letterCount);
    const day = Math.floor(now / DAY_MS);
    const today = count?.day === day ? count.today : 0;
    if (today >= EVERYONES_LETTERS_A_DAY) throw refusal(sendText.inboxFull);
    const number = (count?.last ?? 0) + 1;
    const oldest = number > LETTERS_KEPT ? [letters.at(String(number - LETTERS_KEPT))] : [];
    records.need({ slots: oldest });
    const letter = { number, from, channel, locale: voice.locale, text, at: now };
    const notice = `${describeLetter(letter, voice)}\n${voice.say(inboxText.howToReply, { number: String(number) })}`;
    return {
      reply: voice.say(sendText.sent),
      changes: [
        letterCount.put({ last: number, day, today: today + 1 }),
        letterTimes.at(from.id).put([...times, now]),
        letters.at(String(number)).put(letter),
        ...oldest.map((slot) => slot.remove()),
      ],
      actions: tellSuperusers(notice, context),
    };
  },
});

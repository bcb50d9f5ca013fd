import { displayName } from "../../cards/vocabulary.ts";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import { cards } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { addMarks } from "../../core/save-card.ts";
import { DICE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { sealOf } from "../../dice/seal.ts";
import { hiddenHelp, hiddenLabels, hiddenText } from "./messages.ts";
import { latestSecrets, SECRET_LIFE_DAYS, type Secret, secrets } from "./records.ts";

interface Args {
  readonly number: number | undefined;
}

function findSecret({ number: asked }: Args, { records, channel, from }: Context): Secret {
  const number = asked ?? records.get(latestSecrets.at(channel, from.id))?.number;
  if (number === undefined) throw refusal(hiddenText.noneHere, { days: SECRET_LIFE_DAYS });
  const secret = records.get(secrets.at(channel, String(number)));
  if (secret === undefined) throw refusal(hiddenText.noSuch, { number, days: SECRET_LIFE_DAYS });
  if (secret.owner !== from.id) throw refusal(hiddenText.notYours, { number });
  return secret;
}

function awardMarks(
  { cardId, marks, markedCards = [] }: Secret,
  context: Context,
): { note: string; changes: Change[] }[] {
  const { records, catalogue, voice } = context;
  records.need({ slots: markedCards.map((each) => cards.at(each.cardId)) });
  return [...(cardId === undefined ? [] : [{ cardId, skills: marks }]), ...markedCards].flatMap((each) => {
    const record = records.get(cards.at(each.cardId));
    const changes = addMarks(record, each.skills);
    if (record === undefined || changes.length === 0) return [];
    const { rules, name } = catalogue.open(record.card);
    const note = voice.say(hiddenText.marked, { skills: each.skills.map((skill) => displayName(rules, skill, voice)) });
    return { note: each.cardId === cardId ? note : labelled(voice, name, note), changes };
  });
}

export const reveal = defineCommand({
  words: ["reveal", "揭晓"],
  family: "rh",
  section: DICE,
  help: hiddenHelp.reveal,
  slash: [
    slashForm({
      name: "reveal",
      label: hiddenLabels.reveal,
      options: { number: { type: "integer", label: hiddenLabels.number, min: 1 } },
      toText: ({ number }): string => spaced(".reveal", number),
    }),
  ],
  parse({ folded }: Input): Args {
    if (folded === "") return { number: undefined };
    const digits = /^#?\s*(\d{1,9})$/.exec(folded)?.[1];
    if (digits === undefined) throw refusal(hiddenText.badNumber);
    return { number: Number(digits) };
  },
  reads: ({ number }: Args, { channel, from }: Origin): Reads => ({
    slots: [number === undefined ? latestSecrets.at(channel, from.id) : secrets.at(channel, String(number))],
  }),
  async run(args: Args, context: Context): Promise<Outcome> {
    const secret = findSecret(args, context);
    const { number, result, salt, faces, checks } = secret;
    if (context.stamp !== undefined && (secret.revealed || context.stamp !== String(secret.at)))
      throw refusal(hiddenText.staleButton, { number });
    const proof = context.voice.say(hiddenText.revealed, { number, result, salt, seal: await sealOf(salt, result) });
    if (secret.revealed) return { reply: { text: proof, verbatim: true } };

    const awarded = awardMarks(secret, context);
    const marking = awarded.flatMap(({ changes }) => changes);
    return {
      // One changed letter would break the seal.
      reply: { text: [proof, ...awarded.map(({ note }) => note)].join("\n"), verbatim: true },
      changes: [secrets.at(context.channel, String(number)).put({ ...secret, revealed: true }), ...marking],
      faces,
      checks,
      made: secret.made?.flatMap(({ player, ...check }) =>
        player?.by === "" ? [] : { ...check, player: player && { id: player.by, name: player.name } },
      ),
    };
  },
});

import type { CheckLevel, Outcome } from "../../core/command.ts";
import type { Context, Face, Origin, Reads } from "../../core/context.ts";
import type { MadeCheck } from "../../core/made-check.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Button, Reply } from "../../core/reply.ts";
import { sealOf } from "../../dice/seal.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import { sharedWith, sharings } from "../log/index.ts";
import { hiddenText } from "./messages.ts";
import { latestSecrets, MOST_SECRETS, type StoredCheck, secretCounts, secrets } from "./records.ts";

/** The sealed text must be shown whole when it is revealed, so it is chosen short enough for every platform. */
const LONGEST_DETAILED = 600;
const LONGEST_SEALED = 4000;

export interface HiddenResult {
  readonly reply: Pick<Reply, "text" | "briefer" | "result" | "warnings" | "view">;
  readonly checks?: readonly CheckLevel[];
  readonly made?: readonly MadeCheck[];
  /** The growth marks that it earns when it is revealed, and the id of the card that gets them. */
  readonly marks?: readonly string[];
  readonly cardId?: string;
  /** The same, for a check that several players made. */
  readonly markedCards?: readonly { readonly cardId: string; readonly skills: readonly string[] }[];
}

/** What a command must read before it can `hide` a result. */
export function hiddenReads({ channel, from }: Origin): Reads {
  return { slots: [secretCounts.at(channel), latestSecrets.at(channel, from.id), sharings.at(channel)] };
}

function storedFaces(faces: readonly Face[]): [number, number][] {
  return faces.map(([sides, face]): [number, number] => [sides, face]);
}

function storedCheck({ player, faces = [], ...check }: MadeCheck, roller: string, listsDice: boolean): StoredCheck {
  if (player === undefined || player.id === roller) return check;
  return { ...check, player: { by: player.id, name: player.name }, faces: listsDice ? storedFaces(faces) : undefined };
}

function forSpectators(context: Context, number: number, result: string): Reply[] {
  const { voice } = context;
  const text = voice.say(hiddenText.forSpectator, { name: playerOf(context).name, number, result });
  return sharedWith(context).map(({ id, name }) => ({
    text,
    to: id,
    undelivered: voice.say(hiddenText.spectatorUnreached, { name }),
  }));
}

/** Sends the result to the roller and to any spectators who may have it, and its seal to the channel. */
export async function hide({ actor, ...context }: Context, hidden: HiddenResult): Promise<Outcome> {
  // The seal names the keeper, since a non-player's name may be the secret, and its checks are not the keeper's.
  const { reply, checks = [], made, marks = [], cardId, markedCards } = actor ? { reply: hidden.reply } : hidden;
  const { channel, from, now: at } = context;
  const forms = [reply.text, ...(reply.briefer ?? [])];
  const chosen = forms.find(({ length }) => length <= LONGEST_DETAILED) ?? forms.at(-1) ?? reply.text;
  // One line with single spaces survives being copied out of any chat app, so its seal can be checked.
  const result = chosen.split("\n").map(singleSpaced).filter(Boolean).join(" | ");
  if (result.length > LONGEST_SEALED) throw refusal(hiddenText.tooLong);
  const number = (context.records.get(secretCounts.at(channel)) ?? 0) + 1;
  const salt = context.token(16);
  // Dice that the sealed text does not list are not kept, or a short message could store a thousand of them.
  const listsDice = chosen === reply.text && context.faces.length <= result.length;
  const faces = listsDice ? storedFaces(context.faces) : [];
  const shownChecks = chosen === reply.text ? made : made?.map(({ level, player }) => ({ level, player }));
  const kept = shownChecks?.map((check) => storedCheck(check, from.id, listsDice));
  const others = markedCards?.map((each) => ({ ...each, skills: [...each.skills] }));
  const secret = {
    number,
    owner: from.id,
    at,
    salt,
    result,
    revealed: false,
    faces,
    made: kept,
    cardId,
    markedCards: others,
  };
  const { name, account } = playerOf(context);
  const label = context.voice.say(hiddenText.revealButton);
  const reveal: Button = { kind: "button", label, command: `.reveal ${number}`, stamp: String(at) };
  const forRoller = { result: reply.result, warnings: reply.warnings, view: reply.view, controls: [[reveal]] };
  const whisper = {
    ...forRoller,
    text: context.voice.say(hiddenText.result, { number, result: chosen }),
    to: from.id,
    inbox: account.inbox,
    undelivered: context.voice.say(hiddenText.undelivered, { number }),
  };
  const copies = forSpectators(context, number, chosen);
  const seal = context.voice.say(hiddenText.sealed, { name, number, seal: await sealOf(salt, result) });
  const sealed = { text: copies.length === 0 ? seal : `${seal}\n${context.voice.say(hiddenText.shared)}` };
  return {
    reply: context.isPrivate ? { ...forRoller, text: `${whisper.text}\n${sealed.text}` } : [whisper, sealed, ...copies],
    changes: [
      secretCounts.at(channel).put(number),
      secrets.at(channel, String(number)).put({ ...secret, checks: [...checks], marks: [...marks] }),
      latestSecrets.at(channel, from.id).put({ number, at, cardId }),
      { type: "trim", owner: from.id, prefix: secrets.under().prefix, keep: MOST_SECRETS },
    ],
    faces: [],
  };
}

import type { Bot } from "../core/request/bot.ts";
import type { Message } from "../core/request/message.ts";
import { report } from "../core/request/report.ts";
import type { Env } from "../env.ts";
import type { Platform } from "../setup/shapes.ts";
import { workshopNamed, workshopNumber } from "../workshops.ts";
import { within } from "./outbound.ts";
import type { Credentials, Token } from "./qq/token.ts";

/** Asks whether the reply may still ride on the first response, and if so reserves that for it. */
export type ClaimResponse = () => boolean | Promise<boolean>;

/** What the Worker may ask of the Durable Object that does its heavy work. */
export interface Workshop {
  /** Does all that an event needs, sending included. Its signature must have been checked. */
  answer(platform: Platform, payload: unknown, claim?: ClaimResponse, page?: string): Promise<Response>;
  qqToken(credentials: Credentials, refused: string | undefined): Promise<Token | undefined>;
}

const WORKSHOPS = 8;

/** It leaves time to apologise within the 30 s that a request has after its response. */
const TIMEOUT_MS = 24_000;

export function needsWorkshop(env: Env, bot: Bot, message: Message): boolean {
  return env.WORKSHOPS !== undefined && bot.weigh(message) === "heavy";
}

/** The same bot, for where nothing is handed on. */
export function inPlace(bot: Bot): Bot {
  return { ...bot, weigh: (message: Message) => (bot.weigh(message) === "chat" ? "chat" : "light") };
}

/** A bot that only tells the sender what became of a message which its workshop did not answer. */
export function givingUp(bot: Bot): Bot {
  return { ...inPlace(bot), handle: bot.giveUp };
}

/** The response of the sender's workshop. Undefined if there was none. */
export async function handOver(
  env: Env,
  { page }: Bot,
  { from }: Message,
  platform: Platform,
  payload: unknown,
  claim?: ClaimResponse,
): Promise<Response | undefined> {
  const name = String(workshopNumber(from.id, WORKSHOPS));
  try {
    const answered = workshopNamed<Workshop>(env, name)?.answer(platform, payload, claim, page);
    const response = await within(TIMEOUT_MS, Promise.resolve(answered));
    if (response === undefined) throw new Error("There was no answer in time");
    return response;
  } catch (error) {
    report("workshop_unreachable", error);
    return undefined;
  }
}

import { hexToBytes } from "@noble/hashes/utils.js";
import { InteractionResponseType, InteractionType, verifyKey } from "discord-interactions";
import { withoutMarks } from "../../core/mention.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Bot } from "../../core/request/bot.ts";
import { parseJson, shaped } from "../../core/shape.ts";
import type { Env } from "../../env.ts";
import { type Background, type Posted, refuse } from "../inbound.ts";
import { platformText } from "../messages.ts";
import { within } from "../outbound.ts";
import { keyCache, signatureOf } from "../signing.ts";
import { type ClaimResponse, needsWorkshop } from "../workshop.ts";
import { type Press, readPress, readQuestion } from "./components.ts";
import { EnvelopeSchema, type Interaction, InteractionSchema, type Sender, senderOf } from "./interaction.ts";
import { keepRegistered } from "./keep-registered.ts";
import { BOX_LENGTH, modalFor, questionBox, readAnswer, readModal } from "./modal.ts";
import { invocationOf, messageOf, optionOf, type Said, spell } from "./read.ts";
import { decline, INLINE_MS, respond, respondFromWorkshop } from "./respond.ts";

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

/** Undefined for a setting that is no key. */
const keyFor = keyCache(async (hex) =>
  /^[\da-f]{64}$/i.test(hex)
    ? crypto.subtle.importKey("raw", hexToBytes(hex), "Ed25519", false, ["verify"]).catch(() => undefined)
    : undefined,
);

async function autocomplete(interaction: Interaction, sender: Sender, bot: Bot): Promise<Response> {
  const invocation = invocationOf(interaction);
  const focused = invocation?.given.find((option) => option.focused);
  const option = invocation && focused && optionOf(invocation.form, focused.name);
  const slash = invocation && {
    form: invocation.form,
    values: Object.fromEntries(invocation.given.map(({ name, value = "" }) => [name, withoutMarks(String(value))])),
  };
  const message = { ...sender, text: withoutMarks(String(focused?.value ?? "")), mentions: [], slash };
  const suggest = option?.type === "text" ? option.suggest : undefined;
  const names = (suggest && (await within(INLINE_MS, bot.suggest(suggest, message)))) ?? [];
  const choices = names
    .filter((name) => name.trim() !== "" && name.length <= LONGEST_SUGGESTION)
    .slice(0, MOST_SUGGESTIONS)
    .map((name) => ({ name, value: name }));
  return Response.json({ type: InteractionResponseType.APPLICATION_COMMAND_AUTOCOMPLETE_RESULT, data: { choices } });
}

function saidBy({ command, stamp }: Press): Said {
  return { text: withoutMarks(command), mentions: [], stamp };
}

/** The typed command that the interaction stands for, or else the whole answer to it. Undefined if it is out of date. */
function understand(interaction: Interaction, sender: Sender, env: Env): Said | Response | undefined {
  const { type, data } = interaction;
  if (type === InteractionType.MESSAGE_COMPONENT) {
    const asked = readQuestion(data.custom_id ?? "", data.values?.[0]);
    if (asked !== undefined) return Response.json({ type: InteractionResponseType.MODAL, data: questionBox(asked) });
    const press = readPress(data.custom_id ?? "", data.values?.[0]);
    return press && saidBy(press);
  }
  if (type === InteractionType.MODAL_SUBMIT) {
    const press = readAnswer(interaction);
    if (press !== undefined) return saidBy(press);
    const filled = readModal(interaction);
    // A box cuts what is pasted into it, and the last value of a card string could lose a digit.
    if (String(filled?.given[0]?.value).length < BOX_LENGTH) return filled && spell(filled, interaction);
    return decline(voiceOf(sender.locale).say(platformText.boxFull, { most: BOX_LENGTH }), sender);
  }
  const invocation = invocationOf(interaction);
  if (!invocation?.form.modal || invocation.given.length > 0)
    return invocation && spell(invocation, interaction, env.DISCORD_API_BASE);
  return Response.json({
    type: InteractionResponseType.MODAL,
    data: modalFor(invocation.form, voiceOf(sender.locale)),
  });
}

/** It takes text. Given bytes, `verifyKey` first looks for Node's Buffer, and that exception costs a tenth of a roll's time. */
export async function receiveDiscord(
  { headers, body }: Posted<string>,
  env: Env,
  bot: Bot,
  background: Background,
): Promise<Response> {
  const signed = signatureOf(headers);
  const key = signed && (await keyFor(env.DISCORD_PUBLIC_KEY?.trim() ?? ""));
  if (!signed || !key || !(await verifyKey(body, signed.signature, signed.timestamp, key))) return refuse(401);

  const payload = parseJson(body);
  const interaction = shaped(InteractionSchema, payload);
  const envelope = interaction ?? shaped(EnvelopeSchema, payload);
  if (envelope === undefined) return refuse(400);
  keepRegistered(env, envelope.application_id, background);
  const { type } = envelope;
  if (type === InteractionType.PING) return Response.json({ type: InteractionResponseType.PONG });
  if (!(type in InteractionType)) return new Response(null, { status: 204 });
  return answer(interaction, env, bot, background);
}

/** Answers an interaction whose signature has been checked. */
export async function answerDiscord(
  payload: unknown,
  env: Env,
  bot: Bot,
  background: Background,
  claim?: ClaimResponse,
): Promise<Response> {
  return answer(shaped(InteractionSchema, payload), env, bot, background, claim);
}

function answer(
  interaction: Interaction | undefined,
  env: Env,
  bot: Bot,
  background: Background,
  claim?: ClaimResponse,
): Response | Promise<Response> {
  const sender = interaction && senderOf(interaction);
  if (interaction === undefined || sender === undefined) return refuse(400);
  const { type } = interaction;
  if (type === InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE) return autocomplete(interaction, sender, bot);
  const said =
    understand(interaction, sender, env) ?? decline(voiceOf(sender.locale).say(platformText.outdated), sender);
  if (said instanceof Response) return said;
  const pressed = type === InteractionType.MESSAGE_COMPONENT || (type === InteractionType.MODAL_SUBMIT && !said.slash);
  const message = messageOf(sender, said);
  const exchange = { env, bot, background, message, pressed, claim };
  return needsWorkshop(env, bot, message) ? respondFromWorkshop(exchange, interaction) : respond(exchange);
}

import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { HOUR_MS, MINUTE_MS } from "../../core/durations.ts";
import { callerAsPerson } from "../../core/player.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { showCode } from "../../text/hex.ts";
import { accountOf, identitiesOf, join, MOST_IDENTITIES } from "./linked-accounts.ts";
import { linkText } from "./messages.ts";
import { type Linking, linkCodes, linkings, type Pending } from "./records.ts";

const CODE_MINUTES = 10;
const CODE_LIFE_MS = CODE_MINUTES * MINUTE_MS;
const ATTEMPTS_PER_HOUR = 5;

/** 16 hex digits are 64 bits. */
export const CODE_DIGITS = 16;

function linkingOf({ records, now }: Context, id: string): Linking {
  const stored = records.get(linkings.at(id));
  const pending = stored?.pending !== undefined && stored.pending.expiresAt > now ? stored.pending : undefined;
  if (stored !== undefined && stored.expiresAt > now) return { ...stored, pending };
  return { code: stored?.code, pending, attempts: 0, expiresAt: now + HOUR_MS };
}

function amend(context: Context, id: string, change: Partial<Linking>): Change {
  return linkings.at(id).put({ ...linkingOf(context, id), ...change });
}

/** The link that both sides still wait on. It is void once either has called it off or begun another. */
function pendingOf(context: Context): { readonly own: Pending; readonly theirs: Pending } | undefined {
  const own = linkingOf(context, context.from.id).pending;
  const theirs = own && linkingOf(context, own.other.id).pending;
  return own && theirs?.other.id === context.from.id ? { own, theirs } : undefined;
}

function warn(context: Context, pending: Pending): Outcome {
  const step = pending.step === "new" ? "warned" : pending.step;
  return {
    reply: context.voice.say(linkText.warning, {
      name: pending.other.name,
      id: pending.other.id,
      more: pending.identities.length - 1,
    }),
    changes: [amend(context, context.from.id, { pending: { ...pending, step } })],
  };
}

/** Gives a new code in place of any earlier one; or, if the last has been entered, the warning. */
export function offerCode(context: Context): Outcome {
  const waiting = pendingOf(context);
  if (waiting !== undefined) return warn(context, waiting.own);
  if (!context.isPrivate) throw refusal(linkText.onlyInPrivate);
  const { id } = context.from;
  const old = linkingOf(context, id).code;
  const code = context.token(CODE_DIGITS / 2);
  const lines = [context.voice.say(linkText.code, { code: showCode(code), minutes: CODE_MINUTES })];
  const count = accountOf(context, id).linked.length;
  if (count > 0) lines.push(context.voice.say(linkText.alreadyLinked, { count }));
  return {
    reply: lines.join("\n"),
    changes: [
      ...(old === undefined ? [] : [linkCodes.at(old).remove()]),
      linkCodes.at(code).put({ issuer: callerAsPerson(context), expiresAt: context.now + CODE_LIFE_MS }),
      amend(context, id, { code }),
    ],
  };
}

export function enterCode(code: string, context: Context): Outcome {
  const { from, now } = context;
  const attempts = linkingOf(context, from.id).attempts + 1;
  if (attempts > ATTEMPTS_PER_HOUR) throw refusal(linkText.tooManyAttempts);
  const found = context.records.get(linkCodes.at(code));
  if (found === undefined || found.expiresAt <= now) {
    return {
      reply: { text: context.voice.say(linkText.badCode, { minutes: CODE_MINUTES }), refusal: true },
      changes: [amend(context, from.id, { attempts })],
    };
  }
  const { issuer } = found;
  const [issuing, entering] = [identitiesOf(context, issuer.id), identitiesOf(context, from.id)];
  if (issuing.includes(from.id)) throw refusal(linkText.alreadyOne);
  if (issuing.length + entering.length > MOST_IDENTITIES)
    throw refusal(linkText.tooManyIdentities, { most: MOST_IDENTITIES });
  const expiresAt = now + CODE_LIFE_MS;
  const own: Pending = { other: issuer, identities: issuing, issued: false, step: "warned", expiresAt };
  const theirs: Pending = {
    other: callerAsPerson(context),
    identities: entering,
    issued: true,
    step: "new",
    expiresAt,
  };
  return {
    reply: context.voice.say(linkText.warning, { name: issuer.name, id: issuer.id, more: issuing.length - 1 }),
    changes: [
      linkCodes.at(code).remove(),
      amend(context, from.id, { pending: own }),
      amend(context, issuer.id, { code: undefined, pending: theirs }),
    ],
  };
}

export function confirmLink(context: Context): Outcome {
  const waiting = pendingOf(context);
  if (waiting === undefined) throw refusal(linkText.nothingToConfirm);
  const { own, theirs } = waiting;
  const { id } = context.from;
  if (own.step === "new") return warn(context, own);
  if (theirs.step !== "confirmed") {
    return {
      reply: context.voice.say(linkText.waiting, { name: own.other.name }),
      changes: [amend(context, id, { pending: { ...own, step: "confirmed" } })],
    };
  }
  const closed = [amend(context, id, { pending: undefined }), amend(context, own.other.id, { pending: undefined })];
  const isCurrent = ({ other, identities }: Pending): boolean =>
    identitiesOf(context, other.id).join() === identities.join();
  if (!isCurrent(own) || !isCurrent(theirs))
    return { reply: { text: context.voice.say(linkText.changedMeanwhile), refusal: true }, changes: closed };
  const [issuing, entering] = own.issued ? [theirs.identities, own.identities] : [own.identities, theirs.identities];
  return {
    reply: context.voice.say(linkText.linked, { name: own.other.name }),
    changes: [...closed, ...join(context, issuing, entering)],
  };
}

/** Calls off a link that is waiting, and voids an unused code. Undefined if there is neither. */
export function callOff(context: Context): Outcome | undefined {
  const { id } = context.from;
  const { code } = linkingOf(context, id);
  const isLive = code !== undefined && (context.records.get(linkCodes.at(code))?.expiresAt ?? 0) > context.now;
  if (!isLive && pendingOf(context) === undefined) return undefined;
  const voided = code === undefined ? [] : [linkCodes.at(code).remove()];
  return {
    reply: context.voice.say(linkText.calledOff),
    changes: [...voided, amend(context, id, { code: undefined, pending: undefined })],
  };
}

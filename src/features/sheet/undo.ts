import { sumBy } from "es-toolkit/math";
import { guestSteps, stepsOf, withoutLast } from "../../core/card-history.ts";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { slotsOf } from "../../core/context.ts";
import { playerText } from "../../core/messages/player.ts";
import { type Player, playerOf, refuseOthersLoan, runsTheGame, subjectOf, takeMention } from "../../core/player.ts";
import { accounts } from "../../core/records/account.ts";
import { type CardRecord, cards, type Step } from "../../core/records/card.ts";
import { keepers } from "../../core/records/channel.ts";
import type { Slot } from "../../core/records/record.ts";
import { type Seat, seats } from "../../core/records/seat.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { aimUndo, channelTag, chooseCard, rememberCard } from "../../core/save-card.ts";
import { CARDS } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { nameKey } from "../../text/fold.ts";
import { discard, revive } from "./bin.ts";
import { enlist, freeName, listCards, rosterReads } from "./collection.ts";
import { describeChange } from "./history.ts";
import { sheetHelp } from "./messages/help.ts";
import { undoLabels, undoText } from "./messages/undo.ts";

const MOST_SHOWN = 12;
const OTHERS = ["others", "other", "别人", "他人", "其他人"];

interface Args {
  readonly others: boolean;
  readonly person: Person | undefined;
}

function isOwner({ id, account }: Player, { owner }: CardRecord): boolean {
  return owner === id || account.linked.includes(owner);
}

/** The card that was changed last, unless that was elsewhere and another is in use here. */
function cardMeant({ records, channel }: Context, caller: Player): CardRecord | undefined {
  const { lastChanged, changedIn } = caller.account;
  const last = lastChanged === undefined ? undefined : records.get(cards.at(lastChanged));
  const isDeleted = last?.deletedAt !== undefined && isOwner(caller, last);
  return changedIn === undefined || changedIn === channelTag(channel) || isDeleted ? last : (caller.record ?? last);
}

/** Takes back the making of a card, which goes to the bin, and puts the one that it displaced back in use. */
function unmake(context: Context, caller: Player, record: CardRecord, { displaced }: Step): Outcome {
  const { voice, catalogue, channel } = context;
  const { name } = record.card;
  const old = listCards(context).find(({ id }) => id === displaced?.id);
  const system = old && catalogue.system(old.game);
  const wasChosenHere = system !== undefined && displaced?.channel === channel && !displaced.loaned;
  const changes = [...discard(context, record), ...aimUndo(context, caller, wasChosenHere ? old?.id : undefined)];
  if (old === undefined) return { reply: voice.say(undoText.unmade, { name }), changes };
  const back = wasChosenHere
    ? chooseCard(context, { ...caller, system }, old.id, old.game)
    : rememberCard(caller, old.id, old.game);
  return { reply: voice.say(undoText.unmadeForOld, { name, old: old.name }), changes: [...changes, ...back] };
}

/** A name that another card has taken meanwhile comes back numbered, so that it never blocks the way to earlier changes. */
function stepBack(context: Context, record: CardRecord, count: number, byOthers: number | undefined): Outcome {
  const { catalogue, voice } = context;
  const earlier = withoutLast(record, count);
  const renamed = earlier.card.name !== record.card.name;
  const others = listCards(context).filter(({ id }) => id !== record.id);
  const name = renamed ? freeName(earlier.card.name, others) : record.card.name;
  const restored = { ...earlier, card: { ...earlier.card, name } };
  const shown = describeChange(catalogue.open(record.card), catalogue.open(restored.card), voice, MOST_SHOWN);
  const relisted = renamed || earlier.card.game !== record.card.game;
  return {
    reply:
      byOthers === undefined
        ? voice.say(shown === "" ? undoText.undoneUnlisted : undoText.undone, { name, changes: shown })
        : voice.say(undoText.undoneOthers, {
            name,
            count: byOthers,
            changes: shown || voice.say(undoText.noDifference),
          }),
    changes: [cards.at(record.id).put(restored), ...(relisted ? [enlist(restored)] : [])],
  };
}

/** Whether the owner has chosen the card in this place, under any of their identities. */
function isChosenHere({ records, scopes }: Context, { id, owner }: CardRecord): boolean {
  const seatsOf = (person: string): Slot<Seat>[] => scopes.map((scope) => seats.at(scope, person));
  records.need({ slots: [accounts.at(owner), ...seatsOf(owner)] });
  const slots = [owner, ...(records.get(accounts.at(owner))?.linked ?? [])].flatMap(seatsOf);
  records.need({ slots });
  return slots
    .flatMap((slot) => records.get(slot) ?? [])
    .some(({ cards: held, loaned }) => Object.keys(held).some((kind) => held[kind] === id && !loaned?.includes(kind)));
}

/** Only their own last change, and only while they could still make it. */
function undoAsGuest(context: Context, record: CardRecord): Outcome {
  const step = stepsOf(record).at(-1);
  if (step === undefined || record.deletedAt !== undefined) throw refusal(undoText.nothing);
  if (!step.guest || step.by !== context.from.id) throw refusal(undoText.changedSince);
  if (!runsTheGame(context) || !isChosenHere(context, record)) throw refusal(undoText.notKeeper);
  return stepBack(context, record, 1, undefined);
}

function undoOne(context: Context, caller: Player, record: CardRecord | undefined): Outcome {
  if (record === undefined) throw refusal(undoText.nothing);
  if (!isOwner(caller, record)) return undoAsGuest(context, record);
  if (record.deletedAt !== undefined) return revive(context, caller, record);
  const step = stepsOf(record).at(-1);
  if (step === undefined) throw refusal(undoText.nothing);
  return step.patch === undefined ? unmake(context, caller, record, step) : stepBack(context, record, 1, step.joins);
}

/** The card in use comes first. One that others changed in another place can be rescued from here too. */
function undoOthers(context: Context, caller: Player): Outcome {
  const { lastChanged } = caller.account;
  const last = lastChanged === undefined ? undefined : context.records.get(cards.at(lastChanged));
  const own = [caller.record, last].flatMap((record) =>
    record !== undefined && record.deletedAt === undefined && isOwner(caller, record) ? record : [],
  );
  const record = own.find((each) => guestSteps(stepsOf(each)) > 0);
  if (record === undefined)
    throw own[0] ? refusal(undoText.noOthers, { name: own[0].card.name }) : refusal(playerText.noCard);
  const steps = stepsOf(record);
  const count = guestSteps(steps);
  const changes = sumBy(steps.slice(-count), ({ joins = 1 }) => joins);
  return stepBack(context, record, count, changes);
}

export const undo = defineCommand({
  words: ["undo", "撤销"],
  family: "st",
  section: CARDS,
  help: sheetHelp.undo,
  takesMentions: true,
  slash: [
    slashForm({
      name: "undo",
      label: undoLabels.undo,
      options: {
        others: { type: "flag", label: undoLabels.others },
        player: { type: "player", label: undoLabels.player },
      },
      toText: ({ others, player }): string => spaced(".undo", others && "others", player),
    }),
  ],
  parse(input: Input): Args {
    const { text, person } = takeMention(input);
    const others = OTHERS.includes(nameKey(text));
    if (others ? person !== undefined : text !== "") throw refusal(undoText.alone);
    return { others, person };
  },
  reads(_args: Args, origin: Origin): Reads {
    const roster = rosterReads(origin);
    return { ...roster, slots: [...slotsOf(roster), keepers.at(origin.channel)] };
  },
  run({ others, person }: Args, context: Context): Outcome {
    const caller = playerOf(context);
    if (others) return undoOthers(context, caller);
    if (person === undefined) return undoOne(context, caller, cardMeant(context, caller));
    const subject = subjectOf(context, person);
    refuseOthersLoan(context, subject);
    return undoOne(context, caller, subject.record);
  },
});

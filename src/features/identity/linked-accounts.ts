import type { Context, Reads } from "../../core/context.ts";
import { type Account, accounts, EMPTY_ACCOUNT } from "../../core/records/account.ts";
import { cards } from "../../core/records/card.ts";
import type { Change, Records } from "../../core/records/record.ts";
import type { Person } from "../../core/reply.ts";

export const MOST_IDENTITIES = 20;

/** What `leave` needs: the person's cards, to find each side's last used ones. */
export const LEAVING_READS: Reads = { owned: [{ range: cards.under(), limit: 100 }] };

/** A person and their records, whether they came with a message or from the operator's page. */
export interface Holder {
  readonly records: Records;
  readonly from: Person;
}

export function accountOf({ records }: Holder, id: string): Account {
  return records.get(accounts.at(id)) ?? EMPTY_ACCOUNT;
}

export function identitiesOf(context: Context, id: string): string[] {
  return [id, ...accountOf(context, id).linked];
}

/** Makes two people one. The first of `issuing` asked for the code, and its private chat serves the other side. */
export function join(context: Context, issuing: readonly string[], entering: readonly string[]): Change[] {
  const everyone = [...issuing, ...entering];
  const [issuer = "", enterer = ""] = [issuing[0], entering[0]];
  const [theirs, ours] = [accountOf(context, issuer).lastUsed, accountOf(context, enterer).lastUsed];
  const lastUsed = { ...ours, ...theirs };
  return everyone.map((id) => {
    const account = accountOf(context, id);
    const inbox = entering.includes(id) ? issuer : account.inbox;
    return accounts.at(id).put({ ...account, linked: everyone.filter((other) => other !== id), lastUsed, inbox });
  });
}

function regroup(context: Holder, identities: readonly string[]): Change[] {
  const theirCards = context.records
    .list(cards.under())
    .map(({ value }) => value)
    .filter(({ owner, deletedAt }) => identities.includes(owner) && deletedAt === undefined)
    .sort((a, b) => b.usedAt - a.usedAt);
  // Each game's later entries replace its earlier ones, so the card used last must come last.
  const lastUsed = Object.fromEntries(theirCards.reverse().map(({ id, card }) => [card.game, id]));
  return identities.map((id) => {
    const inbox = identities.find((other) => other === accountOf(context, id).inbox);
    return accounts.at(id).put({ linked: identities.filter((other) => other !== id), lastUsed, inbox });
  });
}

/** Parts the caller's identity from the others. Each card stays with the identity that made it. */
export function leave(context: Holder): Change[] {
  const { linked } = accountOf(context, context.from.id);
  return linked.length === 0 ? [] : [...regroup(context, [context.from.id]), ...regroup(context, linked)];
}

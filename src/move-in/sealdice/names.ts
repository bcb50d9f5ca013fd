import { tidy } from "../../cards/string/source.ts";
import { isNameplateTemplate } from "../../features/nameplate/template.ts";
import { type Parcel, parcelOf, ROWS } from "../parcel.ts";
import type { Item } from "../shapes.ts";
import { leftText } from "./messages.ts";
import type { Source } from "./source.ts";

export function readNames({ players }: Source): Parcel<"names">[] {
  return [...players.values()]
    .filter(({ name }) => name !== "")
    .map(({ channel, user, name }) => parcelOf<"names">({ channel, user, nick: name }, ROWS.seat));
}

export function readNameplates({ players, left }: Source): Parcel<"nameplates">[] {
  const byUser = new Map<string, Item<"nameplates">["nameplates"]>();
  for (const [id, { channel, user, name, system, template: given }] of players) {
    const template = tidy(given);
    if (template === "") continue;
    // A backup does not hold what a person is called on QQ, so this name stands in for it.
    const nameplate = { channel, template, name: name || user.replace("onebot:", "QQ"), seat: system.seat };
    if (isNameplateTemplate(template)) byUser.set(user, [...(byUser.get(user) ?? []), nameplate]);
    else left.add(leftText.nameplates, `${id} ${template}`);
  }
  return [...byUser].map(([user, nameplates]) =>
    parcelOf<"nameplates">({ user, nameplates }, nameplates.length * ROWS.seat + ROWS.owned, nameplates.length),
  );
}

import { linkTo, withChanges } from "../shell/route.ts";

/** With no id, the list of cards. */
export function cardLink(id: string | undefined): string {
  return linkTo("cards", withChanges({ card: id }));
}

/** It opens the card as a link would, so that the phone's Back button returns. */
export function openCard(id: string | undefined): void {
  location.hash = cardLink(id);
}

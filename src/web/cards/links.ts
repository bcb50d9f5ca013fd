import { linkTo, withChanges } from "../shell/route.ts";

/** With no id, the list of cards. */
export function cardLink(id: string | undefined): string {
  return linkTo("cards", withChanges({ card: id }));
}

/** As following a link, so that the phone's Back button returns. */
export function openCard(id: string | undefined): void {
  location.hash = cardLink(id);
}

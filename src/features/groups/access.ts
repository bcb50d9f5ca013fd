import type { Context } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { groupText } from "./messages/group.ts";

export const FAMILY = "group";

export function requireSuperuser({ superusers, from }: Context): void {
  if (!superusers.has(from.id)) throw refusal(groupText.superusersOnly);
}

export function requireGroup({ isPrivate }: Context): void {
  if (isPrivate) throw refusal(groupText.groupsOnly);
}

import { refusal } from "../../core/refusal.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { fold } from "../../text/fold.ts";
import { weaponText } from "./messages/armoury.ts";
import { weaponKey } from "./rules/weapon.ts";

export const LONGEST_ECHO = 40;
const LONGEST_NAME = 32;

/** This is far more than any weapon command needs, and it bounds the work of reading one. */
export const LONGEST_TEXT = 200;

export function requireShort(text: string): void {
  if (text.length > LONGEST_TEXT) throw refusal(weaponText.tooLong, { most: LONGEST_TEXT });
}

export function isNamed(name: string): (entry: { readonly name: string }) => boolean {
  const key = weaponKey(name);
  return (entry: { readonly name: string }): boolean => weaponKey(entry.name) === key;
}

/** The name as it is stored. It may hold nothing that the weapon commands would cut it at. */
export function newName(typed: string): string {
  const name = oneLine(typed);
  if (name.length > LONGEST_NAME || weaponKey(name) === "" || /[#=!,]/.test(fold(name))) {
    throw refusal(weaponText.badName, { most: LONGEST_NAME });
  }
  return name;
}

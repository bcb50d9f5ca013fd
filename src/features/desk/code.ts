import { shortHash } from "../../text/short-hash.ts";

export const PASS_MINUTES = 10;
export const SECRET_BYTES = 16;

/** 16 hex digits are 64 bits, so nobody who reads a code in a group can find its secret while it lasts. */
export const CODE_DIGITS = 16;

/** The page makes a secret and shows its code, so that a stranger who asks for one has nothing stored. */
export function codeOf(secret: string): string {
  return shortHash(secret, CODE_DIGITS / 2);
}

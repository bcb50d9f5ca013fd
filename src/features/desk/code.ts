import { sha256 } from "@noble/hashes/sha2.js";
import { toHex } from "../../text/hex.ts";

export const PASS_MINUTES = 10;
export const SECRET_BYTES = 16;

/** 16 hex digits are 64 bits, so nobody who reads a code in a group can find its secret while it lasts. */
export const CODE_DIGITS = 16;

/** The page makes a secret and shows its code, so that a stranger who asks for one has nothing stored. */
export function codeOf(secret: string): string {
  return toHex(sha256(new TextEncoder().encode(secret))).slice(0, CODE_DIGITS);
}

export function showCode(code: string): string {
  return code.toUpperCase().replace(/(.{4})(?!$)/g, "$1-");
}

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}

export async function sha256Hex(text: string): Promise<string> {
  return bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text))));
}

/** A code as people copy it: `1A2B-3C4D`. */
export function showCode(code: string): string {
  return code.toUpperCase().replace(/(.{4})(?!$)/g, "$1-");
}

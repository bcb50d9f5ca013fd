import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Random } from "../../dice/random.ts";

const WORD_BYTES = 4;
const WORD_VALUES = 2 ** 32;

export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

function* wordsOf(secret: string, phrases: readonly string[], number: number): Generator<number, never> {
  for (let index = 0; ; index++) {
    const block = hmac(sha256, hexToBytes(secret), utf8ToBytes(JSON.stringify(["fair-v1", phrases, number, index])));
    const view = new DataView(block.buffer, block.byteOffset);
    for (let at = 0; at < block.length; at += WORD_BYTES) yield view.getUint32(at);
  }
}

/** The dice of one numbered roll. Rounds that people have kept are checked against this, so it never changes. */
export function diceOfRoll(secret: string, phrases: readonly string[], number: number): Random {
  const words = wordsOf(secret, phrases, number);
  return (sides: number): number => {
    for (;;) {
      const word = words.next().value;
      if (word < WORD_VALUES - (WORD_VALUES % sides)) return (word % sides) + 1;
    }
  };
}

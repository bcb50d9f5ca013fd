import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { keyCache, type Signed } from "../signing.ts";

/** Web Crypto takes an Ed25519 seed only inside PKCS #8. */
const PKCS8_HEAD = "302e020100300506032b657004220420";
const SEED_BYTES = 32;

const encoder = new TextEncoder();

/** The seed is the secret's bytes, repeated. The secret must not be empty. */
const keysFor = keyCache(async (secret) => {
  const seed = encoder.encode(secret.repeat(SEED_BYTES)).slice(0, SEED_BYTES);
  const signing = await crypto.subtle.importKey("pkcs8", hexToBytes(PKCS8_HEAD + bytesToHex(seed)), "Ed25519", true, [
    "sign",
  ]);
  const { kty, crv, x } = (await crypto.subtle.exportKey("jwk", signing)) as JsonWebKey;
  return { signing, verifying: await crypto.subtle.importKey("jwk", { kty, crv, x }, "Ed25519", false, ["verify"]) };
});

export async function verify(secret: string, { signature, timestamp }: Signed, body: Uint8Array): Promise<boolean> {
  const signedBytes = new Uint8Array(timestamp.length + body.length);
  encoder.encodeInto(timestamp, signedBytes);
  signedBytes.set(body, timestamp.length);
  return crypto.subtle.verify("Ed25519", (await keysFor(secret)).verifying, hexToBytes(signature), signedBytes);
}

/**
 * The signature that passes the address check. Events are signed with the same key and layout, so it is undefined
 * for anything that could be read as a timestamp and an event: that would forge one for whoever asked.
 */
export async function signChallenge(secret: string, time: string, token: string): Promise<string | undefined> {
  if (!/^\d{1,20}$/.test(time) || !/^[^{]{1,128}$/.test(token)) return undefined;
  const { signing } = await keysFor(secret);
  return bytesToHex(new Uint8Array(await crypto.subtle.sign("Ed25519", signing, encoder.encode(time + token))));
}

import { decodeBase64, encodeBase64 } from "hono/utils/encode";

export interface Sealed {
  readonly iv: string;
  readonly data: string;
}

const encoder = new TextEncoder();

/** The purpose goes into the key, so one platform's row cannot be passed off as another's. */
async function cipherKey(operatorKey: string, purpose: string): Promise<CryptoKey> {
  const material = await crypto.subtle.importKey("raw", encoder.encode(operatorKey), "HKDF", false, ["deriveKey"]);
  const derivation = { name: "HKDF", hash: "SHA-256", salt: encoder.encode("edgedice"), info: encoder.encode(purpose) };
  return crypto.subtle.deriveKey(derivation, material, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]);
}

export async function seal(text: string, operatorKey: string, purpose: string): Promise<Sealed> {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const key = await cipherKey(operatorKey, purpose);
  const data = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, encoder.encode(text));
  return { iv: encodeBase64(iv.buffer), data: encodeBase64(data) };
}

/** Undefined if it was sealed under another key. */
export async function unseal({ iv, data }: Sealed, operatorKey: string, purpose: string): Promise<string | undefined> {
  const key = await cipherKey(operatorKey, purpose);
  return crypto.subtle.decrypt({ name: "AES-GCM", iv: decodeBase64(iv) }, key, decodeBase64(data)).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => undefined,
  );
}

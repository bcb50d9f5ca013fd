const FRESH_SECONDS = 600;

export interface Signed {
  readonly signature: string;
  readonly timestamp: string;
}

/** The Ed25519 headers of Discord and QQ, if they are well formed and recent. Web Crypto throws on a short signature. */
export function signatureOf(headers: Headers): Signed | undefined {
  const signature = headers.get("x-signature-ed25519") ?? "";
  const timestamp = headers.get("x-signature-timestamp") ?? "";
  if (!/^[\da-f]{128}$/i.test(signature) || !/^\d{1,12}$/.test(timestamp)) return undefined;
  return Math.abs(Date.now() / 1000 - Number(timestamp)) <= FRESH_SECONDS ? { signature, timestamp } : undefined;
}

/** Remembers the key made from the latest secret, since importing one costs more than using it. */
export function keyCache<Key>(make: (secret: string) => Promise<Key>): (secret: string) => Key | Promise<Key> {
  // A finished key is kept, never a promise: one request must not wait on another's work.
  let latest: { readonly secret: string; readonly key: Key } | undefined;
  return (secret: string): Key | Promise<Key> =>
    latest?.secret === secret
      ? latest.key
      : make(secret).then((key) => {
          latest = { secret, key };
          return key;
        });
}

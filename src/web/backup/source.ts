import type { Source } from "../../backup/format.ts";

const PIECE_BYTES = 1024 * 1024;

/** Safari cannot iterate over a Blob's stream, so it is read in slices. */
export function sourceOf(blob: Blob): Source {
  return async function* (): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < blob.size; at += PIECE_BYTES)
      yield new Uint8Array(await blob.slice(at, at + PIECE_BYTES).arrayBuffer());
  };
}

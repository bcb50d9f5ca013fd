import { sha256Hex } from "../text/hex.ts";

/** What a channel sees of a hidden roll: enough to check the result later, and no way to find it now. */
export async function sealOf(salt: string, result: string): Promise<string> {
  return (await sha256Hex(`${salt}\n${result}`)).slice(0, 32);
}

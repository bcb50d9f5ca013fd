import { sealOf } from "../../dice/seal.ts";
import { narrow } from "../../text/width.ts";

export type Verdict =
  | { readonly kind: "noReveal" | "several" | "badSeal" | "noSeal" }
  /** `consistent`: it fits the seal in its own message, which proves nothing until that is seen to be the first one. */
  | { readonly kind: "proven" | "consistent" | "broken"; readonly result: string; readonly seal: string };

const HEADING = /hidden roll #\d+ revealed|暗骰 ?#\d+ ?揭晓/;
const SALT = /(?:salt|盐值) ?: ?([\da-f]{32})(?![\da-f])/g;
const SEAL = /(?<![\da-f])[\da-f]{32}(?![\da-f])/g;

/** `revealed` is the reply to `.reveal`, and `posted` the seal from the time of the roll, with or without its message. */
export async function checkSeal(revealed: string, posted: string): Promise<Verdict> {
  const text = revealed.replace(/\s+/g, " ");
  const plain = narrow(text);
  const salts = [...plain.matchAll(SALT)];
  const salt = salts.at(-1);
  if (salt?.[1] === undefined) return { kind: "noReveal" };
  const heading = HEADING.exec(plain);
  const result = text.slice(heading === null ? 0 : heading.index + heading[0].length, salt.index).trim();
  if (result === "") return { kind: "noReveal" };

  const ownOnly = posted.trim() === "";
  const claimed = ownOnly
    ? plain.slice(salt.index + salt[0].length).match(SEAL)?.[0]
    : narrow(posted).match(SEAL)?.at(-1);
  if (claimed === undefined) return { kind: ownOnly ? "noSeal" : "badSeal" };
  for (const reading of readingsOf(result)) {
    const seal = await sealOf(salt[1], reading);
    if (seal === claimed) return { kind: ownOnly ? "consistent" : "proven", result: reading, seal };
  }
  return salts.length > 1 ? { kind: "several" } : { kind: "broken", result, seal: await sealOf(salt[1], result) };
}

/** Copied text can keep what the bot did to stop it being read as markup or a link: Discord's backslashes, QQ's wide marks. */
function readingsOf(result: string): string[] {
  const visible = result.replace(/[\u200b\u2060]/g, "");
  return [
    result,
    visible,
    visible.replace(/\\([^\p{L}\p{N}\s])/gu, "$1"),
    visible.replace(/．|：(?=\/\/)|＜|＠(?=everyone)/gi, narrow),
  ];
}

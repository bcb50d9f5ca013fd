import { type UnzipFileInfo, unzipSync } from "fflate";
import { Refusal, refusal } from "../../../core/refusal.ts";
import { MEGABYTE } from "../../../text/bytes.ts";
import { MOST_OPERATOR_FILES } from "../limits.ts";
import { deckArchiveText } from "../messages/archive.ts";

const MOST_UNPACKED_MEGABYTES = 20;

export interface DeckUpload {
  readonly name: string;
  readonly content: Uint8Array;
}

function stepsOf(path: string): string[] {
  return path.split(/[/\\]/);
}

function isDeck(path: string): boolean {
  const steps = stepsOf(path.toLowerCase());
  const name = steps.pop() ?? "";
  const isAsset = steps.some((folder) => ["assets", "images", "__macosx"].includes(folder));
  return !isAsset && name !== "info.yaml" && /\.(?:jsonc?|json5|ya?ml|toml)$/.test(name);
}

/** fflate unpacks each file into a buffer of the size that the archive declares, so a false size gains nothing. */
function unpack(content: Uint8Array): [path: string, content: Uint8Array][] {
  let bytes = 0;
  let files = 0;
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (!isDeck(name)) return false;
    bytes += Math.max(size, originalSize);
    if (bytes > MOST_UNPACKED_MEGABYTES * MEGABYTE || ++files > MOST_OPERATOR_FILES)
      throw refusal(deckArchiveText.largeArchive, { megabytes: MOST_UNPACKED_MEGABYTES, files: MOST_OPERATOR_FILES });
    return true;
  };
  try {
    return Object.entries(unzipSync(content, { filter }));
  } catch (error) {
    throw error instanceof Refusal ? error : refusal(deckArchiveText.brokenArchive);
  }
}

/**
 * The decks in a `.deck` or `.zip` archive. Each is named after the archive, since many archives hold a `deck.json`,
 * and those made on a Chinese Windows do not spell their files' names in UTF-8.
 */
export function decksInArchive(archive: DeckUpload): DeckUpload[] {
  const files = unpack(archive.content);
  if (files.length === 0) throw refusal(deckArchiveText.emptyArchive);
  const base = archive.name.replace(/\.(?:deck|zip)$/i, "").slice(0, 60);
  return files.map(([path, content], at) => ({
    name: `${base}${files.length > 1 ? `-${at + 1}` : ""}${path.slice(path.lastIndexOf("."))}`,
    content,
  }));
}

import { type UnzipFileInfo, unzipSync } from "fflate";
import { Refusal, refusal } from "../../core/refusal.ts";
import { MEGABYTE } from "../../text/bytes.ts";
import { archiveText } from "./messages.ts";

const LARGEST_MEGABYTES = 500;
const MOST_UNPACKED_MEGABYTES = 800;

export const DATA = "data/default/data.db";
export const LOGS = "data/default/data-logs.db";
export const TEXTS = "data/default/configs/text-template.yaml";

export interface Archive {
  /** What was unpacked, by its path from `data/`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The paths of the rest. QQ's login files are among them, and are never unpacked. */
  readonly others: readonly string[];
}

/** A backup made on Windows has backslashes, and one that was zipped again may be in a folder. */
function pathOf(name: string): string {
  const path = `/${name.replaceAll("\\", "/")}`;
  return path.slice(Math.max(0, path.search(/\/data\/(?:default|decks)\//)) + 1);
}

export function isDeck(path: string): boolean {
  const isAsset = /\/(?:assets\/|images\/|info\.yaml$)/i.test(path);
  return path.startsWith("data/decks/") && !isAsset && /\.(?:jsonc?|json5|ya?ml|toml|deck|zip)$/i.test(path);
}

/** Asked before the file is read into memory. */
export function requireArchiveSize(bytes: number): void {
  if (bytes > LARGEST_MEGABYTES * MEGABYTE) throw refusal(archiveText.tooLarge, { megabytes: LARGEST_MEGABYTES });
}

function isWanted(path: string): boolean {
  return path === DATA || path === LOGS || path === TEXTS || isDeck(path);
}

/** fflate unpacks each file into a buffer of the size that the archive declares, so a false size gains nothing. */
function list(content: Uint8Array): string[] {
  const paths: string[] = [];
  let bytes = 0;
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    const path = pathOf(name);
    if (name.startsWith("__MACOSX") || path.endsWith("/")) return false;
    paths.push(path);
    bytes += isWanted(path) ? Math.max(size, originalSize) : 0;
    if (bytes <= MOST_UNPACKED_MEGABYTES * MEGABYTE) return false;
    throw refusal(archiveText.unpacksTooLarge, { megabytes: MOST_UNPACKED_MEGABYTES });
  };
  unzipSync(content, { filter });
  return paths;
}

export function openArchive(content: Uint8Array): Archive {
  if (content[0] !== 0x50 || content[1] !== 0x4b) throw refusal(archiveText.notZip);
  try {
    const paths = list(content);
    if (!paths.includes(DATA)) throw refusal(archiveText.notBackup);
    const files = unzipSync(content, { filter: ({ name }) => !name.startsWith("__MACOSX") && isWanted(pathOf(name)) });
    return {
      files: new Map(Object.entries(files).map(([name, file]) => [pathOf(name), file])),
      others: paths.filter((path) => !isWanted(path) && !path.endsWith("backup_info.json")),
    };
  } catch (error) {
    throw error instanceof Refusal ? error : refusal(archiveText.broken);
  }
}

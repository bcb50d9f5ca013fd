import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { SqlJsStatic } from "sql.js";
import { version } from "../../../package.json";
import { refusal } from "../../core/refusal.ts";
import { type Cargo, cargoOf } from "../cargo.ts";
import { DATA, LOGS, openArchive, requireArchiveSize } from "./archive.ts";
import { readCards } from "./cards.ts";
import { readDecks, readTexts } from "./files.ts";
import { readBans, readGroups, readTeams } from "./groups.ts";
import { idFor } from "./ids.ts";
import { LeftOut } from "./left-out.ts";
import { readLogs } from "./logs.ts";
import { archiveText, leftText } from "./messages.ts";
import { readNameplates, readNames } from "./names.ts";
import { readSource } from "./source.ts";
import { Tables } from "./tables.ts";

/** Reads a SealDice backup, and sends nothing. It throws a refusal for a file that is not one. */
export async function readBackup(file: Blob, sqlite: SqlJsStatic): Promise<Cargo> {
  requireArchiveSize(file.size);
  const content = new Uint8Array(await file.arrayBuffer());
  const archive = openArchive(content);
  const open = (path: string): Tables => new Tables(sqlite, path, archive.files.get(path) ?? new Uint8Array());
  const data = open(DATA);
  if (!data.has("attrs")) throw refusal(archiveText.tooOld);
  const left = new LeftOut();
  const source = readSource(data, left);
  const { logs, parcels } = readLogs(open(LOGS), left);
  const all = {
    cards: readCards(source),
    names: readNames(source),
    nameplates: readNameplates(source),
    groups: readGroups(source),
    teams: readTeams(source),
    bans: readBans(source),
    decks: await readDecks(archive, left),
    texts: await readTexts(archive, left),
    logs: parcels,
  };
  for (const path of archive.others) left.add(leftText.files, path);
  // Another version may cut the same backup into other batches, so it starts from the first.
  return cargoOf(idFor(version, bytesToHex(sha256(content))), all, logs, left);
}

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nameKey } from "../text/fold.ts";
import { makeDataFolder } from "./data-folder.ts";
import type { Segment } from "./onebot-client.ts";

const FIRST_ID = 100;

/** The people of a terminal chat. It is kept in the data folder, so that a name has the same id, and cards, next time. */
export class Roster {
  readonly #path: string;
  readonly #names: string[];

  constructor(data: string) {
    makeDataFolder(data);
    this.#path = join(data, "chat-names.txt");
    this.#names = existsSync(this.#path) ? readFileSync(this.#path, "utf8").split("\n") : [];
  }

  idOf(name: string): number {
    const known = this.#names.findIndex((each) => nameKey(each) === nameKey(name));
    if (known >= 0) return FIRST_ID + known;
    this.#names.push(name);
    writeFileSync(this.#path, this.#names.join("\n"));
    return FIRST_ID + this.#names.length - 1;
  }

  nameOf(id: number | string | undefined): string {
    return this.#names[Number(id) - FIRST_ID] ?? String(id);
  }

  /** `@name` becomes a mention, as it does when picked from QQ's list. */
  toSegments(line: string): Segment[] {
    return line.split(/([@＠][\p{L}\p{N}_·]+)/u).flatMap((part, index): Segment[] => {
      if (index % 2 === 0) return part === "" ? [] : [{ type: "text", data: { text: part } }];
      const name = part.slice(1);
      return [{ type: "at", data: { qq: String(this.idOf(name)), name } }];
    });
  }

  toText(segments: readonly Segment[]): string {
    return segments.map(({ type, data }) => (type === "at" ? `@${this.nameOf(data.qq)}` : (data.text ?? ""))).join("");
  }
}

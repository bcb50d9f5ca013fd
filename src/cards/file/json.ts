import { refusal } from "../../core/refusal.ts";
import { tidy } from "../string/source.ts";
import { cardFileText } from "./messages.ts";

/** No list in a character is nearly this long, and a reader may go through one for each item of another. */
const LONGEST_LIST = 2000;
const LONGEST_TEXT = 4000;

/**
 * A part of another program's JSON. Those formats change with each version and are written loosely, so whatever is
 * missing or of another type reads as absent. A path is keys with dots between.
 */
export class Json {
  private readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  at(path: string): Json {
    let value = this.value;
    for (const key of path === "" ? [] : path.split(".")) {
      const holds = typeof value === "object" && value !== null && Object.hasOwn(value, key);
      value = holds ? (value as Record<string, unknown>)[key] : undefined;
    }
    return new Json(value);
  }

  has(path = ""): boolean {
    return (this.at(path).value ?? undefined) !== undefined;
  }

  /** Some programs write their numbers as strings. */
  number(path = ""): number | undefined {
    const text = this.text(path);
    return /^[-+]?\d{1,12}(?:\.\d{1,20})?$/.test(text) ? Number(text) + 0 : undefined;
  }

  /** The text there, on one line. It is empty if there is none. */
  text(path = ""): string {
    const { value } = this.at(path);
    if (typeof value === "number") return String(value);
    return typeof value === "string" ? tidy(value.slice(0, LONGEST_TEXT).normalize("NFC")) : "";
  }

  flag(path = ""): boolean {
    const { value } = this.at(path);
    return value === true || value === 1 || value === "true";
  }

  /** The keys and values of an object, or the places and items of an array. */
  entries(path = ""): [string, Json][] {
    const { value } = this.at(path);
    const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
    if (entries.length > LONGEST_LIST) throw refusal(cardFileText.longList, { most: LONGEST_LIST });
    return entries.map(([key, item]) => [key, new Json(item)]);
  }

  /** JSON that was made from XML has a bare item for a list of one. */
  list(path = ""): Json[] {
    const found = this.at(path);
    if (Array.isArray(found.value)) return found.entries().map(([, item]) => item);
    return found.has() ? [found] : [];
  }

  texts(path = ""): string[] {
    return this.list(path).flatMap((item) => item.text() || []);
  }
}

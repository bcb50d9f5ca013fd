/** The words of a built-in deck in one language. */
export interface BuiltInDeck {
  /** For each group that can be drawn, its listed name and then any others. The first group names the deck. */
  readonly names: Readonly<Record<string, readonly string[]>>;
  readonly description: string;
  readonly groups: Readonly<Record<string, readonly string[]>>;
}

import { CATALOGUE } from "../../catalogue.ts";
import type { Reads } from "../../core/context.ts";
import type { Change } from "../../core/records/record.ts";
import { Refusal } from "../../core/refusal.ts";
import { withoutExtension } from "../../features/decks/file/formats.ts";
import { storeDeck, WHOLE_BOT } from "../../features/decks/index.ts";
import { shelves } from "../../features/decks/records.ts";
import { layered, personas, readPersona, savePersona } from "../../features/persona/index.ts";
import { nameKey } from "../../text/fold.ts";
import { textsIn } from "../parcel.ts";
import type { Item } from "../shapes.ts";
import { refuse, type Settler, type Site } from "./settler.ts";

async function settleDeck({ fileName, text }: Item<"decks">, site: Site): Promise<void> {
  const { records, store, voice, tally } = site;
  const key = nameKey(withoutExtension(fileName));
  if (records.get(shelves.at(WHOLE_BOT))?.some(({ name }) => nameKey(name) === key)) {
    tally.kept++;
    return;
  }
  try {
    await storeDeck({ store, id: WHOLE_BOT, voice }, fileName, text);
    tally.added++;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(site, fileName, error.explain(voice));
  }
}

/** A deck is stored in a commit of its own, as when the operator uploads it. */
export const deckSettler: Settler<"decks"> = {
  reads: (): Reads => ({ slots: [shelves.at(WHOLE_BOT)] }),
  async settle(items: readonly Item<"decks">[], site: Site): Promise<Change[]> {
    for (const item of items) await settleDeck(item, site);
    return [];
  },
};

export const textSettler: Settler<"texts"> = {
  reads: (): Reads => ({ slots: [personas.at(WHOLE_BOT)] }),
  async settle([item]: readonly Item<"texts">[], site: Site): Promise<Change[]> {
    if (item === undefined) return [];
    try {
      const { persona } = await readPersona(item.text, CATALOGUE);
      const own = site.records.get(personas.at(WHOLE_BOT));
      const merged = layered(own, persona);
      const added = textsIn(merged) - (own ? textsIn(own) : 0);
      const changes = added === 0 ? [] : [savePersona(WHOLE_BOT, merged)];
      site.tally.added += added;
      site.tally.kept += textsIn(persona) - added;
      return changes;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return refuse(site, "text-template.yaml", error.explain(site.voice));
    }
  },
};

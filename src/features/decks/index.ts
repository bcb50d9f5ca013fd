import type { Feature } from "../../core/feature.ts";
import { builtInText } from "./built-in/index.ts";
import { deckCommand, drawCommand, hiddenDrawCommand } from "./commands.ts";
import { deckArchiveText } from "./messages/archive.ts";
import { drawText } from "./messages/draw.ts";
import { causeText, fileText } from "./messages/file.ts";
import { deckHelp, deckLabels } from "./messages/help.ts";
import { manageText } from "./messages/manage.ts";

export { type DeckReport, type DeckSummary, deleteDeck, type StoredShelf, storeDeck, storedDecks } from "./direct.ts";
export { draw } from "./draw.ts";
export { decodeFile } from "./file/compile.ts";
export { isMedia, printable } from "./file/entry.ts";
export { type Fields, fieldsOf, readFields } from "./file/syntax.ts";
export { drawForTexts, randomForTexts } from "./for-texts.ts";
export { filesIn, listedIn } from "./library.ts";
export { LARGEST_DECK } from "./limits.ts";
export { manage } from "./manage.ts";
export { WHOLE_BOT } from "./records.ts";

export const decks: Feature = {
  id: "decks",
  commands: [drawCommand, hiddenDrawCommand, deckCommand],
  messages: [drawText, manageText, fileText, causeText, deckHelp, deckLabels, builtInText, deckArchiveText],
};

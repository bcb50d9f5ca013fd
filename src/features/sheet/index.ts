import { cardFileText } from "../../cards/file/messages.ts";
import { indexNames } from "../../cards/vocabulary.ts";
import type { Feature } from "../../core/feature.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { withFileImport } from "./file/command.ts";
import { importText } from "./file/messages.ts";
import { kp } from "./kp.ts";
import { sheetHelp } from "./messages/help.ts";
import { pcLabels, pcText } from "./messages/pc.ts";
import { seatLabels, seatText } from "./messages/seat.ts";
import { sheetText } from "./messages/sheet.ts";
import { stLabels, stText } from "./messages/st.ts";
import { undoLabels, undoText } from "./messages/undo.ts";
import { nn } from "./nn.ts";
import { pcCommand } from "./pc.ts";
import { stCommand } from "./st.ts";
import { undo } from "./undo.ts";

export { cardFromText } from "./card-from-text.ts";

/**
 * The commands that keep cards, for every game in the catalogue. The terms of the `kindred` games also tell a title
 * from a value in each other's strings, and `.sthp-1` from a word. A game need not be among them, and adding one
 * would change how the others' strings are read.
 */
export function sheets(kindred: readonly GameSystem[]): Feature {
  const rules = kindred.map(({ card }) => card);
  for (const each of rules) indexNames(each);
  return {
    id: "sheet",
    commands: [
      withFileImport(stCommand(rules)),
      pcCommand(rules),
      undo,
      nn,
      kp,
      ...kindred.filter(({ cardCommand }) => cardCommand).map((system) => withFileImport(stCommand(rules, system))),
    ],
    messages: [
      sheetText,
      stText,
      pcText,
      undoText,
      seatText,
      sheetHelp,
      stLabels,
      pcLabels,
      undoLabels,
      seatLabels,
      importText,
      cardFileText,
    ],
  };
}

export { MOST_CARDS, requirePlayable, rosterReads } from "./collection.ts";
export { readAttached, warningsAbout } from "./file/command.ts";
export { type Imported, readerFor, usableName } from "./file/contents.ts";
export { type Contents, type Given, readCharacters, requireImportableSize } from "./file/read.ts";
export { keepAsNew, keepAsUpdate } from "./file/store.ts";
export { pcLabels } from "./messages/pc.ts";
export { sheetText } from "./messages/sheet.ts";
export { exportLines, readExport } from "./pc-file.ts";
export { sheetFields, showSheet, showValue } from "./show-card.ts";
export { someOf } from "./some-of.ts";

import type { ComponentType } from "preact";
import type { Message } from "../../core/messages/message.ts";
import { BackupTab } from "../backup/backup-tab.tsx";
import { backupPageText } from "../backup/messages.ts";
import { DecksTab } from "../decks/decks-tab.tsx";
import { decksPageText } from "../decks/messages.ts";
import { GroupsTab } from "../groups/groups-tab.tsx";
import { moveInText } from "../move-in/messages.ts";
import { MoveInTab } from "../move-in/move-in-tab.tsx";
import type { PartProps } from "../shell/route.ts";
import { LazyUsageTab } from "../usage/lazy-tab.tsx";
import { usagePageText } from "../usage/messages.ts";
import { PlatformsTab } from "./platforms-tab.tsx";
import { signInText } from "./sign-in-messages.ts";

export interface Tab {
  /** Its name in a link: `#setup?tab=platforms`. */
  readonly id: string;
  readonly name: Message;
  readonly View: ComponentType<PartProps>;
}

/** What the operator sees once signed in. The first is shown unless the link names another. */
export const TABS: readonly [Tab, ...Tab[]] = [
  { id: "platforms", name: signInText.platformsTab, View: PlatformsTab },
  { id: "usage", name: usagePageText.tab, View: LazyUsageTab },
  { id: "groups", name: signInText.groupsTab, View: GroupsTab },
  { id: "backup", name: backupPageText.tab, View: BackupTab },
  { id: "decks", name: decksPageText.tab, View: DecksTab },
  { id: "move-in", name: moveInText.tab, View: MoveInTab },
];

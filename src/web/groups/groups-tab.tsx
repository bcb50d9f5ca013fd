import type { JSX } from "preact";
import { DirectoryView } from "./directory-view.tsx";
import { InboxView } from "./inbox-view.tsx";
import "./groups.css";

/** The two halves load apart, since the list of groups may wait on a platform. */
export function GroupsTab(): JSX.Element {
  return (
    <div class="groups-tab">
      <InboxView />
      <DirectoryView />
    </div>
  );
}

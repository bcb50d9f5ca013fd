import type { JSX } from "preact";
import { RestoreCard } from "./restore-card.tsx";
import { SaveCard } from "./save-card.tsx";
import "./backup.css";

export function BackupTab(): JSX.Element {
  return (
    <div class="backup">
      <SaveCard />
      <RestoreCard />
    </div>
  );
}

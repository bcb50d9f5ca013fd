import type { Feature } from "../../core/feature.ts";
import { operatorText, usageText } from "./messages.ts";

export { Tab } from "./budget.ts";
export { type Balances, NO_COUNTS, type Report } from "./counts.ts";
export { Ledger, type Overview, type Usage } from "./ledger.ts";
export { operatorText } from "./messages.ts";
export { Meter, type Payer } from "./meter.ts";
export {
  capacityOf,
  DEFAULT_SHARES,
  fixedShares,
  LARGEST_SHARE,
  RESOURCES,
  readShare,
  SHARE_SETTINGS,
  type Shares,
} from "./plan.ts";

/** It has no command: the Worker gives each message a `Tab` as its budget. */
export const allowances: Feature = { id: "usage", commands: [], messages: [usageText, operatorText] };

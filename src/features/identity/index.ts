import type { Feature } from "../../core/feature.ts";
import { forget } from "./forget.ts";
import { link } from "./link.ts";
import { forgetLabels, forgetText, linkLabels, linkText } from "./messages.ts";

export { ERASURE_READS, erasure } from "./forget.ts";
export { MOST_IDENTITIES } from "./linked-accounts.ts";

export const linking: Feature = { id: "link", commands: [link], messages: [linkText, linkLabels] };

export const forgetting: Feature = { id: "forget", commands: [forget], messages: [forgetText, forgetLabels] };

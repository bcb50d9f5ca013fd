import type { Feature } from "../../core/feature.ts";
import { callAlias } from "./call.ts";
import { manageAliases } from "./manage.ts";
import { aliasHelp, aliasLabels, aliasText } from "./messages.ts";

export const aliases: Feature = {
  id: "alias",
  commands: [manageAliases, callAlias],
  messages: [aliasText, aliasHelp, aliasLabels],
};

import { createReadStream } from "node:fs";
import { backupText } from "../backup/messages.ts";
import { checkBackup, describePlan, describeProgress, exceedsFreeDay, restoreBackup } from "../backup/restore.ts";
import { type Plan, rowsOf } from "../backup/shapes.ts";
import { phrase, voiceOf } from "../core/messages/voice.ts";
import type { Arguments } from "./arguments.ts";
import { explained, showProgress } from "./backup-file.ts";
import { backupCliText } from "./backup-messages.ts";
import { failure } from "./failure.ts";
import { signIn } from "./operator-client.ts";

function requireChoices(plan: Plan, { given }: Arguments): void {
  const lacking = [];
  if (plan.existing > 0 && !given.includes("replace")) lacking.push("--replace");
  if (exceedsFreeDay(plan) && plan.resumes === undefined && !given.includes("yes")) lacking.push("--yes");
  if (lacking.length > 0) throw failure(backupCliText.needsChoice, { options: lacking.join(" ") });
}

export async function restore(args: Arguments, path: string): Promise<void> {
  if (path === "") throw failure(backupCliText.needsFile);
  const { call } = await signIn(args);
  const voice = voiceOf(args.locale);
  const checked = await checkBackup(call, () => createReadStream(path)).catch((error: unknown) => {
    throw explained(error, path, phrase(backupText.nothingWritten));
  });
  // With no --url the bot is on this machine, where writes are not limited.
  const plan = args.url === undefined ? { ...checked.plan, writes: 0 } : checked.plan;
  const { facts, warnings } = describePlan({ ...checked, plan }, voice);
  console.log([...facts, ...warnings].join("\n"));
  requireChoices(plan, args);
  try {
    const replace = args.given.includes("replace");
    await restoreBackup(call, checked, replace, (restoring) => showProgress(describeProgress(restoring, voice)));
  } catch (error) {
    throw explained(error, path, phrase(backupText.restoreStopped));
  } finally {
    showProgress("");
  }
  console.log(voice.say(backupText.restored, { rows: rowsOf(checked.manifest.tallies) }));
}

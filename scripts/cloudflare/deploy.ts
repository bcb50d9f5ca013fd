// `npm run deploy`: finds or makes the database, migrates it, then deploys, so that new code never meets an old schema.
import { databaseArguments } from "./database.ts";
import { stop, wranglerOrStop } from "./wrangler.ts";

const passedOn = process.argv.slice(2);

if (passedOn.some((arg) => /^(-[ce]$|--(config|env)(=|$))/.test(arg))) {
  stop("--config and --env would deploy with a database other than the one migrated. Edit wrangler.toml instead.");
}

if (passedOn.some((arg) => /^(--dry-run(=true)?|--help|-h)$/.test(arg))) {
  wranglerOrStop(["deploy", ...passedOn], "Nothing was changed.");
} else {
  // With no input to read, wrangler does not ask: a "no" would let the deploy go on with the old schema.
  const migrate = ["d1", "migrations", "apply", "DB", "--remote", ...databaseArguments()];
  wranglerOrStop(migrate, "The Worker was not deployed.", ["ignore", "inherit", "inherit"]);
  wranglerOrStop(["deploy", ...passedOn], "The database is ready. Run npm run deploy again.");
  console.log("\nDeployed. To connect Discord or QQ, open the address above with /#setup at its end.");
  console.log("部署完成。在上面的地址后加 /#setup 打开，即可接入 Discord 或 QQ。");
}

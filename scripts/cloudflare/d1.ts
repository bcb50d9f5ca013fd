// `npm run d1 -- ARGS` is `wrangler d1 ARGS`, for a wrangler.toml that holds no database id.
import { databaseArguments } from "./database.ts";
import { wrangler } from "./wrangler.ts";

const args = process.argv.slice(2);
const needsId = args.includes("DB") && !args.includes("--local");
process.exitCode = wrangler(["d1", ...args, ...(needsId ? databaseArguments() : [])]).status ?? 1;

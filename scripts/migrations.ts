// Writes the SQL of migrations/ into a module, so that any bundler can put it in the Worker. With --check it only compares.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../src/cli/project.ts";
import { writeGenerated } from "./write-generated.ts";

const FOLDER = join(ROOT, "migrations");
const MODULE = "src/store/migrations.ts";

const migrations = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".sql"))
  .sort()
  .map((name) => ({
    name,
    statements: readFileSync(join(FOLDER, name), "utf8")
      .replaceAll("\r\n", "\n")
      .split("--> statement-breakpoint")
      .map((statement) => statement.trim()),
  }));

const code = `// Written from migrations/ by \`npm run generate\`.
// biome-ignore format: generated
export const MIGRATIONS: readonly { readonly name: string; readonly statements: readonly string[] }[] = ${JSON.stringify(migrations, null, 2)};
`;

writeGenerated(MODULE, code);

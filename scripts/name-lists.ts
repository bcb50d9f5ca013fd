// Writes the lists that `.name` draws on, so that no program carries Faker itself.
import { en, ja, zh_CN } from "@faker-js/faker";
import { writeGenerated } from "./write-generated.ts";

const MOST_IN_LIST = 120;

/** Evenly spaced, since the lists are in alphabetical order. */
function sample(all: readonly string[] = []): string {
  const names = all.filter((name) => /^\p{L}+$/u.test(name));
  const count = Math.min(MOST_IN_LIST, names.length);
  return Array.from({ length: count }, (_, at) => names[Math.floor((at * names.length) / count)]).join(" ");
}

const origins = Object.entries({ cn: zh_CN, en, jp: ja }).map(([origin, { person }]) => {
  const lists = {
    family: sample(person?.last_name?.generic),
    male: sample(person?.first_name?.male),
    female: sample(person?.first_name?.female),
  };
  return `  ${origin}: {\n${Object.entries(lists)
    .map(([kind, names]) => `    ${kind}: "${names}",\n`)
    .join("")}  },\n`;
});

writeGenerated(
  "src/features/chance/name-lists.ts",
  `// Written by \`npm run generate\` from the lists of @faker-js/faker, which is under the MIT licence.

// biome-ignore format: the file is generated
export const NAME_LISTS = {
${origins.join("")}} as const;
`,
);

import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { type AttackPattern, check } from "recheck";
import { parseSync, Visitor } from "rolldown/utils";

// Fails unless every pattern in src/ runs in linear time. Give it paths to check only the files under them.

interface Pattern {
  readonly place: string;
  readonly source: string;
  readonly flags: string;
}

interface Survey {
  readonly literals: Pattern[];
  /** The places where a pattern is built, each as `file:line`. */
  readonly sites: string[];
}

/** A smaller search than recheck's default, which would take several minutes. */
const SEARCH = { timeout: 60_000, randomSeed: 1, maxIteration: 3, maxGenerationSize: 30, maxInitialGenerationSize: 60 };

/** A pattern built from data cannot be checked, so the comment above it must say why it is safe. */
const EXPLAINED = "// Linear, since";

const ATTACK_LENGTH = 100_000;
/** At that length a linear pattern takes some milliseconds, and a quadratic one takes seconds. */
const SLOW_MS = 300;

function survey(file: string): Survey {
  const text = readFileSync(file, "utf8");
  const placeOf = (at: number): string => `${file}:${text.slice(0, at).split("\n").length}`;
  const found: Survey = { literals: [], sites: [] };
  new Visitor({
    Literal(node): void {
      if (!("regex" in node)) return;
      found.literals.push({ place: placeOf(node.start), source: node.regex.pattern, flags: node.regex.flags });
    },
    NewExpression({ callee, start }): void {
      if (callee.type !== "Identifier" || callee.name !== "RegExp") return;
      const lineAbove = text.slice(0, start).split("\n").at(-2) ?? "";
      if (!lineAbove.trim().startsWith(EXPLAINED)) found.sites.push(placeOf(start));
    },
  }).visit(parseSync(file, text).program);
  return found;
}

/** Loads the modules that build patterns, and notes what they build. */
async function builtAt(sites: readonly string[]): Promise<Pattern[]> {
  const built: Pattern[] = [];
  const original = RegExp;
  globalThis.RegExp = new Proxy(original, {
    construct(target, args: [string, string?]): RegExp {
      const pattern = new target(...args);
      const caller = new Error().stack?.split("\n")[2] ?? "";
      const place = sites.find((site) => caller.includes(`${site}:`));
      if (place !== undefined) built.push({ place, source: pattern.source, flags: pattern.flags });
      return pattern;
    },
  });
  for (const file of ["src/catalogue.ts", ...sites.map((site) => site.slice(0, site.lastIndexOf(":")))]) {
    await import(pathToFileURL(resolve(file)).href);
  }
  globalThis.RegExp = original;
  return built;
}

/** The fuzzer overrates bounded repetition such as `{0,40}`, so what it finds is tried on the real engine. */
function isSlowOn({ pumps, suffix }: AttackPattern, { source, flags }: Pattern): boolean {
  const times = Math.ceil(ATTACK_LENGTH / pumps.map(({ pump }) => pump).join("").length);
  const text = pumps.map(({ prefix, pump }) => prefix + pump.repeat(times)).join("") + suffix;
  const before = process.cpuUsage();
  try {
    runInNewContext("text.replace(new RegExp(source, flags), '')", { text, source, flags }, { timeout: 5 * SLOW_MS });
  } catch {
    return true;
  }
  return process.cpuUsage(before).user / 1000 > SLOW_MS;
}

async function faultOf(pattern: Pattern): Promise<string | undefined> {
  const { source, flags } = pattern;
  // With no repetition there is nothing to backtrack over.
  if (!/[*+{]/.test(source)) return undefined;
  const result = await check(source, flags.replace("d", ""), SEARCH);
  if (result.status === "unknown") return `not decided (${result.error.kind})`;
  if (result.status === "safe" || (result.checker === "fuzz" && !isSlowOn(result.attack, pattern))) return undefined;
  return `${result.complexity.summary} on ${result.attack.pattern}`;
}

const under = process.argv.slice(2);
const surveys = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((file) => join("src", file))
  .filter((file) => /\.tsx?$/.test(file) && (under.length === 0 || under.some((path) => file.startsWith(path))))
  .map(survey);
const sites = surveys.flatMap((each) => each.sites);
const built = await builtAt(sites);
const patterns = [...surveys.flatMap(({ literals }) => literals), ...built];
const faults = sites
  .filter((site) => !built.some(({ place }) => place === site))
  .map((site) => `${site} builds a pattern only when called, so it cannot be checked. Build it as the module loads.`);

const verdicts = new Map<string, Promise<string | undefined>>();
const queue = patterns.values();
async function work(): Promise<void> {
  for (const pattern of queue) {
    const spelled = `/${pattern.source}/${pattern.flags}`;
    const verdict = verdicts.get(spelled) ?? faultOf(pattern);
    verdicts.set(spelled, verdict);
    const fault = await verdict;
    if (fault !== undefined) faults.push(`${pattern.place} ${spelled.slice(0, 120)} is ${fault}`);
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));

console.log([...faults.sort(), `${verdicts.size} patterns, ${faults.length} faults`].join("\n"));
process.exit(faults.length === 0 ? 0 : 1);

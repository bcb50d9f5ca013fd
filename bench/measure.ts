/** One run of the work. Its result is kept, so that the compiler cannot drop the work. */
export type Task = () => unknown;

export interface MeasureOptions {
  /** Batches of each task; the median batch is reported. */
  readonly batches?: number;
  readonly batchMilliseconds?: number;
}

export interface Race {
  readonly name: string;
  readonly ours: Task;
  readonly theirs: Task;
}

const kept: unknown[] = [];

/** In CPU time, which other programs on the machine disturb far less than the clock. It includes garbage collection. */
function microsecondsFor(task: Task, runs: number): number {
  const start = process.cpuUsage();
  for (let run = 0; run < runs; run++) kept[0] = task();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

/** The work's result, and the CPU time that it took once, in microseconds. */
export async function cpuTimed<Result>(work: () => Promise<Result>): Promise<{ result: Result; time: number }> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return { result, time: user + system };
}

/** Finding the size of a batch also warms the task up. */
function runsToFill(task: Task, microseconds: number): number {
  let runs = 1;
  while (microsecondsFor(task, runs) < microseconds) runs *= 2;
  return Math.max(1, Math.round((runs * microseconds) / Math.max(1, microsecondsFor(task, runs))));
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Microseconds a run for each task. Their batches take turns, so a slow spell of the machine falls on all alike. */
export function measure(
  tasks: readonly Task[],
  { batches = 11, batchMilliseconds = 40 }: MeasureOptions = {},
): number[] {
  const entries = tasks.map((task) => ({
    task,
    runs: runsToFill(task, batchMilliseconds * 1000),
    times: [] as number[],
  }));
  for (let batch = 0; batch < batches; batch++) {
    for (const { task, runs, times } of entries) times.push(microsecondsFor(task, runs) / runs);
  }
  return entries.map(({ times }) => median(times));
}

export function formatTime(microseconds: number): string {
  return microseconds < 1000 ? `${microseconds.toFixed(2)} µs` : `${(microseconds / 1000).toFixed(2)} ms`;
}

/** The first column is set to the left, the figures to the right. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    console.log(
      row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join("  "),
    );
  }
}

/** Prints each race and the geometric mean of the ratios. The process fails if that is under `target`. */
export function race(
  rival: string,
  races: readonly Race[],
  target: number | undefined,
  options?: MeasureOptions,
): void {
  // Every case runs before any is timed, so that no code is timed while tuned to one input.
  for (const { ours, theirs } of races) measure([ours, theirs], { ...options, batches: 1 });
  const results = races.map(({ name, ours, theirs }) => {
    const [own = Number.NaN, other = Number.NaN] = measure([ours, theirs], options);
    return { name, own, other, ratio: other / own };
  });
  const mean = geometricMean(results.map(({ ratio }) => ratio));
  printTable([
    ["", "edgedice", rival, "ratio"],
    ...results.map(({ name, own, other, ratio }) => [name, formatTime(own), formatTime(other), `${ratio.toFixed(1)}×`]),
    [`geometric mean${target === undefined ? "" : ` (target ${target}×)`}`, "", "", `${mean.toFixed(1)}×`],
  ]);
  if (target !== undefined && !(mean >= target)) process.exitCode = 1;
}

import type { FREE_PLAN } from "../../features/usage/plan.ts";

export type Measure = keyof typeof FREE_PLAN;

export const MEASURES: readonly Measure[] = ["requests", "read", "written", "bytes"];

export const MEGABYTE = 1_000_000;

export function amountOf(measure: Measure, value: number): string {
  if (measure !== "bytes") return value.toLocaleString("en");
  const [size, unit] = Math.abs(value) >= MEGABYTE ? [value / MEGABYTE, "MB"] : [value / 1000, "kB"];
  return `${size.toLocaleString("en", { maximumFractionDigits: unit === "MB" ? 1 : 0 })} ${unit}`;
}

import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartDataset,
  type ChartOptions,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  type Scale,
  Tooltip,
} from "chart.js";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { usePreferences } from "../shell/preferences.ts";
import { withSeparators } from "./separators.ts";

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
);

export interface Trace {
  readonly name: string;
  /** The number of its colour. */
  readonly series: number;
  /** A `guide` is the theory that another trace is held against. */
  readonly shape: "bars" | "area" | "line" | "guide" | "dashes";
  readonly values: readonly number[];
  /** How each value is written in a tooltip. */
  readonly texts: readonly string[];
}

interface PlotProps {
  /** What the picture shows, for those who cannot see it. */
  readonly description: string;
  readonly labels: readonly (string | number)[];
  readonly traces: readonly Trace[];
  readonly unit: "chance" | "number";
  /** The title of the axis that the labels lie along. */
  readonly axis?: string;
  /** The title of an axis whose labels are numbers, placed by their logarithm. */
  readonly logarithmicAxis?: string;
}

type Kind = "bar" | "line";

/** Series differ in shape as well as colour. */
const POINTS = ["circle", "rect", "triangle", "rectRot"] as const;
const MOST_MARKED_POINTS = 45;

/** The size is in pixels. It follows the window's width, and a canvas does not follow it unasked. */
function usePageFontSize(): number {
  const measure = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const follow = (): void => setSize(measure());
    addEventListener("resize", follow);
    return (): void => removeEventListener("resize", follow);
  }, []);
  return size;
}

export function Plot(props: PlotProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<Kind> | undefined>(undefined);
  const { theme } = usePreferences();
  const fontSize = usePageFontSize();
  useEffect(() => {
    if (canvas.current === null) return;
    const style = getComputedStyle(document.documentElement);
    const read = (name: string): string => style.getPropertyValue(name);
    Object.assign(Chart.defaults.font, { family: read("--sans"), size: fontSize * 0.88 });
    chart.current ??= new Chart<Kind>(canvas.current, { type: "bar", data: { datasets: [] } });
    // A guide's points stand in the middle of a row, so the bars that they are held against must too.
    const count = (wanted: Trace["shape"]): number => props.traces.filter(({ shape }) => shape === wanted).length;
    const overlaid = count("guide") > 0 && count("bars") > 1;
    chart.current.data = {
      labels: [...props.labels],
      datasets: props.traces.map((trace) => datasetOf(trace, overlaid, read)),
    };
    chart.current.options = optionsOf(props, read);
    chart.current.update();
  }, [props, theme, fontSize]);
  useEffect(() => (): void => chart.current?.destroy(), []);
  return (
    <div class="chart" role="img" aria-label={props.description}>
      <canvas ref={canvas} />
    </div>
  );
}

function datasetOf(
  { name, series, shape, values }: Trace,
  overlaid: boolean,
  read: (name: string) => string,
): ChartDataset<Kind> {
  const colour = read(`--series-${series}`);
  const common = { label: name, data: [...values], borderColor: colour };
  const few = values.length <= MOST_MARKED_POINTS;
  if (shape === "bars") {
    const spacing = { barPercentage: few ? 0.92 : 1, categoryPercentage: few ? 0.86 : 1, maxBarThickness: 160 };
    return {
      ...common,
      ...spacing,
      type: "bar",
      grouped: !overlaid,
      backgroundColor: overlaid ? `${colour}a0` : colour,
      borderRadius: few ? 3 : 0,
      order: 1,
      pointStyle: "rect",
    };
  }
  const line = { ...common, type: "line", borderWidth: 2, pointStyle: POINTS[series], pointRadius: 0 } as const;
  const radii = (radius: number): number[] => values.map((value) => (few && value > 0 ? radius : 0));
  switch (shape) {
    case "area":
      return {
        ...line,
        fill: true,
        backgroundColor: `${colour}22`,
        pointBackgroundColor: colour,
        pointRadius: radii(3),
      };
    case "guide":
      return {
        ...line,
        borderColor: read("--ink"),
        backgroundColor: read("--card"),
        borderWidth: 1.5,
        showLine: !few,
        pointRadius: radii(4),
      };
    case "dashes":
      return { ...line, borderWidth: 1.5, borderDash: [6, 5], pointStyle: "line" };
    case "line":
      return { ...line, pointStyle: "line" };
  }
}

function axisOf(
  { labels, traces, axis: title, logarithmicAxis }: PlotProps,
  color: string,
): NonNullable<ChartOptions<Kind>["scales"]>[string] {
  if (logarithmicAxis === undefined) {
    return {
      type: "category",
      title: { display: title !== undefined, text: title, color, padding: 0 },
      offset: traces.some(({ shape }) => shape === "bars"),
      ticks: { color, maxRotation: 0, autoSkipPadding: 10 },
    };
  }
  return {
    type: "logarithmic",
    offset: false,
    min: 1,
    max: Math.max(2, Number(labels.at(-1))),
    title: { display: true, text: logarithmicAxis, color },
    ticks: { color, maxRotation: 0 },
    afterBuildTicks(axis: Scale): void {
      axis.ticks = axis.ticks.filter(({ value }) => /^10*$/.test(String(value)));
    },
  };
}

function optionsOf(props: PlotProps, read: (name: string) => string): ChartOptions<Kind> {
  const { traces, unit } = props;
  const color = read("--muted");
  const chance = unit === "chance";
  const reachesOne = chance && traces.some(({ values }) => values.some((value) => value > 0.9));
  return {
    animation: false,
    maintainAspectRatio: false,
    locale: "en",
    interaction: { mode: "index", intersect: false },
    scales: {
      x: { ...axisOf(props, color), grid: { display: false }, border: { color: read("--edge") } },
      y: {
        beginAtZero: chance || traces.some(({ shape }) => shape === "bars"),
        max: reachesOne ? 1 : undefined,
        grid: { color: read("--line") },
        border: { display: false },
        ticks: {
          color,
          maxTicksLimit: 7,
          precision: !chance && traces.every(({ values }) => values.every(Number.isInteger)) ? 0 : undefined,
          format: chance ? { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 4 } : {},
        },
      },
    },
    plugins: {
      legend: {
        display: traces.length > 1,
        align: "end",
        labels: {
          color,
          usePointStyle: true,
          boxHeight: 8,
          sort: (a, b): number => (a.datasetIndex ?? 0) - (b.datasetIndex ?? 0),
        },
      },
      tooltip: {
        callbacks: {
          label: ({ datasetIndex, dataIndex }): string =>
            `${traces[datasetIndex]?.name}: ${withSeparators(traces[datasetIndex]?.texts[dataIndex] ?? "")}`,
        },
      },
    },
  };
}

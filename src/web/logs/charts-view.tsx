import type { JSX } from "preact";
import { CHECK_LEVELS } from "../../core/command.ts";
import { levelNames } from "../../core/messages/levels.ts";
import { clockTime } from "../../features/log/entry-forms.ts";
import type { LogPart } from "../../features/log/reading.ts";
import { useVoice } from "../shell/preferences.ts";
import { Plot } from "../widgets/chart.tsx";
import { Table } from "../widgets/table.tsx";
import { checksOf, commonestDie, courseOf, type Fortune, fortunesOf, POOLS } from "./fortunes.ts";
import type { Speaker } from "./lines.ts";
import { logsText as text } from "./messages.ts";
import { useSliced } from "./slices.ts";

/** More charts than this, or longer ones, would hold up the page. */
const MOST_PLAYERS = 12;
const MOST_POINTS = 300;

interface Players {
  readonly players: readonly Fortune[];
}

function Checks({ players }: Players): JSX.Element | null {
  const voice = useVoice();
  const checked = players.map((player) => ({ ...player, ...checksOf(player) })).filter(({ made }) => made > 0);
  if (checked.length === 0) return null;
  const title = voice.say(text.successes);
  const levels = CHECK_LEVELS.filter((level) => checked.some((player) => player.levels.has(level)));
  const values = checked.map(({ made, succeeded }) => succeeded / made);
  const texts = checked.map(({ made, succeeded }) => `${succeeded} / ${made}`);
  return (
    <section class="card stack">
      <h3>{title}</h3>
      <Plot
        description={title}
        labels={checked.map(({ name }) => name)}
        traces={[{ name: title, series: 0, shape: "bars", values, texts }]}
        unit="chance"
      />
      <Table
        label={title}
        columns={[voice.say(text.player), ...levels.map((level) => voice.say(levelNames[level]))]}
        rows={checked.map((player) => [player.name, ...levels.map((level) => String(player.levels.get(level) ?? 0))])}
      />
    </section>
  );
}

function Averages({ players }: Players): JSX.Element | null {
  const voice = useVoice();
  const sides = commonestDie(players);
  if (sides === undefined) return null;
  const rolled = players.flatMap(({ name, dice }) => {
    const { count = 0, sum = 0 } = dice.get(sides) ?? {};
    return count === 0 ? [] : { name, count, mean: sum / count };
  });
  const title = voice.say(text.average, { sides });
  const figures = (values: number[]): { values: number[]; texts: string[] } => ({
    values,
    texts: values.map((value) => value.toFixed(1)),
  });
  return (
    <section class="card stack">
      <h3>{title}</h3>
      <Plot
        description={title}
        labels={rolled.map(({ name }) => name)}
        traces={[
          { name: title, series: 2, shape: "bars", ...figures(rolled.map(({ mean }) => mean)) },
          {
            name: voice.say(text.fairAverage),
            series: 1,
            shape: "guide",
            ...figures(rolled.map(() => (sides + 1) / 2)),
          },
        ]}
        unit="number"
      />
      <Table
        label={title}
        columns={[voice.say(text.player), voice.say(text.diceRolled), title]}
        rows={rolled.map(({ name, count, mean }) => [name, count.toLocaleString("en"), mean.toFixed(1)])}
      />
    </section>
  );
}

function Courses({ players, clockOffset }: Players & { readonly clockOffset: number }): JSX.Element[] {
  return players.flatMap((player) =>
    POOLS.flatMap((pool, series) => {
      const course = courseOf(player, pool).slice(-MOST_POINTS);
      const values = course.map(({ value }) => value);
      const title = `${player.name} · ${pool} ${values[0]} → ${values.at(-1)}`;
      return course.length === 0 ? (
        []
      ) : (
        <section class="card stack log-course" key={`${player.key} ${pool}`}>
          <h3>{title}</h3>
          <Plot
            description={title}
            labels={course.map(({ at }) => clockTime(at, clockOffset).slice(5, 16))}
            traces={[{ name: pool, series: series * 3, shape: "area", values, texts: values.map(String) }]}
            unit="number"
          />
        </section>
      );
    }),
  );
}

interface ChartsProps {
  readonly read: LogPart;
  readonly speakers: readonly Speaker[];
  readonly clockOffset: number;
}

export function ChartsView({ read, speakers, clockOffset }: ChartsProps): JSX.Element | null {
  const voice = useVoice();
  const { items: fortunes, isFresh } = useSliced(() => fortunesOf(read), [read]);
  if (!isFresh) return null;
  const weight = (fortune: Fortune): number => checksOf(fortune).made + fortune.changes.length + fortune.dice.size;
  const everyone = fortunes.filter((fortune) => weight(fortune) > 0).sort((a, b) => weight(b) - weight(a));
  const players = everyone
    .slice(0, MOST_PLAYERS)
    .map((fortune) => ({ ...fortune, name: speakers.find(({ key }) => key === fortune.key)?.name ?? fortune.name }));
  if (players.length === 0) return <p class="card muted">{voice.say(text.nothingToChart)}</p>;
  return (
    <div class="log-charts">
      <Checks players={players} />
      <Averages players={players} />
      <Courses players={players} clockOffset={clockOffset} />
      {everyone.length > players.length && <p class="muted">{voice.say(text.busiestOnly, { most: MOST_PLAYERS })}</p>}
    </div>
  );
}

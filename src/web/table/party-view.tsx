import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Party, PartyCell, PartyRow } from "../../api/desk/table/shapes.ts";
import { nameKey } from "../../text/fold.ts";
import { useCurrent } from "../desk/use-return.ts";
import { useVoice } from "../shell/preferences.ts";
import { Search } from "../widgets/fields.tsx";
import { Awaited } from "../widgets/notices.tsx";
import { partyText as text } from "./messages.ts";
import type { ViewProps } from "./pieces.tsx";

function Cell({ text: figure, base, isBest }: PartyCell & { readonly isBest: boolean }): JSX.Element {
  const [, left, most] = /^(\d+)\/(\d+)$/.exec(figure) ?? [];
  const max = Number(most);
  return (
    <td class={base ? "base" : undefined}>
      {isBest ? <strong>{figure}</strong> : figure || "–"}
      {max > 0 && <meter aria-hidden="true" value={left} max={max} low={max / 4} high={max / 2} optimum={max} />}
    </td>
  );
}

function Row({ name, cells }: PartyRow): JSX.Element {
  const numbers = cells.map((cell) => Number(/^[-+]?\d+(?= |$)/.exec(cell.text)?.[0]));
  const best = Math.max(...numbers.filter(Number.isFinite));
  // A pool, dice or a bonus with a buff cannot be ranked by its first number.
  const isRanked = cells.every((cell, at) => cell.text === "" || Number.isFinite(numbers[at]));
  const differ = numbers.some((number) => number < best);
  return (
    <tr>
      <th scope="row">{name}</th>
      {cells.map((cell, at) => (
        <Cell key={at} {...cell} isBest={isRanked && differ && numbers[at] === best} />
      ))}
    </tr>
  );
}

function Sheet({ members, sections, search }: Party & { readonly search: string }): JSX.Element {
  const voice = useVoice();
  const key = nameKey(search);
  const isShown = ({ name, aliases, cells }: PartyRow): boolean =>
    key === ""
      ? cells.some((cell) => !cell.base && cell.text !== "")
      : [name, ...aliases.split("|")].some((each) => nameKey(each).includes(key));
  const shown = sections
    .map(({ title, rows }) => ({ title, rows: rows.filter(isShown) }))
    .filter(({ rows }) => rows[0]);
  if (shown.length === 0) return <p class="muted">{voice.say(text.noMatch)}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which Safari's keyboard can do only with the focus
    <section class="party" aria-label={voice.say(text.label)} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {members.map(({ name, player }, at) => (
              <th key={at} scope="col">
                <bdi>{name}</bdi>
                {player !== name && <bdi class="muted">{player}</bdi>}
              </th>
            ))}
          </tr>
        </thead>
        {shown.map(({ title, rows }) => (
          <tbody key={title}>
            <tr class="party-section">
              <th scope="rowgroup" colSpan={members.length + 1}>
                <span>{title}</span>
              </th>
            </tr>
            {rows.map((row) => (
              <Row key={row.name} {...row} />
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}

export function PartyView({ path }: ViewProps): JSX.Element {
  const voice = useVoice();
  const [team, setTeam] = useState("0");
  const [search, setSearch] = useState("");
  const loaded = useCurrent<Party>("table", `${path}?team=${team}`);
  return (
    <Awaited loaded={loaded}>
      {(party): JSX.Element => (
        <div class="card stack">
          <div class="card-head">
            <h3>
              {party.game} <span class="muted">{voice.say(text.count, { count: party.members.length })}</span>
            </h3>
            {party.teams.length > 0 && (
              <select
                aria-label={voice.say(text.team)}
                value={party.team}
                onChange={({ currentTarget }): void => setTeam(currentTarget.value)}
              >
                {party.teams.map((name, at) => (
                  <option key={at} value={at}>
                    {name}
                  </option>
                ))}
                <option value={-1}>{voice.say(text.everyone)}</option>
              </select>
            )}
            <button type="button" onClick={loaded.reload}>
              {voice.say(text.refresh)}
            </button>
          </div>
          {party.members.length === 0 ? (
            <p>{voice.say(text.nobody)}</p>
          ) : (
            <>
              <Search label={voice.say(text.search)} value={search} onSearch={setSearch} />
              <Sheet {...party} search={search} />
              <p class="muted">{voice.say(text.legend)}</p>
            </>
          )}
          {party.onLoan.length > 0 && <p class="notice">{voice.say(text.onLoan, { names: party.onLoan })}</p>}
          {party.cardless.length > 0 && <p class="notice">{voice.say(text.cardless, { names: party.cardless })}</p>}
          {party.more > 0 && <p class="notice">{voice.say(text.more, { count: party.more })}</p>}
        </div>
      )}
    </Awaited>
  );
}

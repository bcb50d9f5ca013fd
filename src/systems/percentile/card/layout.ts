import { setOrDerived } from "../../../cards/derived.ts";
import type { Layout } from "../../../cards/layout/layout.ts";
import { layoutText } from "../../../cards/layout/messages.ts";
import type { Item, Section } from "../../../cards/layout/shapes.ts";
import { lookUp } from "../../../cards/values.ts";
import { findTerm, HP } from "../../../cards/vocabulary.ts";
import { NEVER_MARKED } from "../rules/growth.ts";
import { percentileCardText as text } from "./messages.ts";
import { SAN } from "./values.ts";

const LUCK = "幸运";

type Aside = (value: number) => string | undefined;

const halfAndFifth: Aside = (value): string => `${Math.floor(value / 2)} / ${Math.floor(value / 5)}`;

function withAside(layout: Layout, name: string, aside: Aside | undefined): Item {
  const value = lookUp(layout.card, name)?.value;
  return layout.item(name, { aside: value === undefined ? undefined : aside?.(value) });
}

function skillSection(layout: Layout, hint: string, aside?: Aside): Section {
  const { card, voice } = layout;
  const items = [...layout.terms("skill"), ...layout.ownValues()].map((name): Item => {
    const item = withAside(layout, name, aside);
    const term = findTerm(card.rules, name);
    const isMarked = card.marks.includes(name);
    const tick = layout.checkbox("mark", name, voice.say(text.markOf, { name: item.label }));
    const isBase = term !== undefined && (setOrDerived(card, name) ?? term.base) === term.base;
    return {
      ...item,
      tick: isMarked || !NEVER_MARKED.includes(name) ? tick : undefined,
      untrained: isBase && !isMarked,
    };
  });
  const title = voice.say(layoutText.skills);
  return { shape: "list", title, hint, items: layout.sorted(items), adds: "value" };
}

export function investigatorLayout(layout: Layout): Section[] {
  const { voice } = layout;
  const wound = layout.checkbox("wound", "", voice.say(text.hasMajorWound));
  const pools = [{ ...layout.pool(HP), details: [wound] }, layout.pool(SAN), ...layout.pools()];
  const characteristics = [...layout.terms("characteristic"), LUCK].map((name) =>
    withAside(layout, name, halfAndFifth),
  );
  const others = layout.terms("other").map((name) => layout.item(name));
  return [
    { shape: "pools", title: voice.say(layoutText.status), items: pools },
    { shape: "tiles", title: voice.say(layoutText.characteristics), items: characteristics },
    { shape: "tiles", title: voice.say(layoutText.otherValues), items: others },
    skillSection(layout, voice.say(text.investigatorSkills), halfAndFifth),
    layout.rolls(),
    layout.notes("职业", "装备", "备注"),
  ];
}

export function agentLayout(layout: Layout): Section[] {
  const { voice } = layout;
  const pools = layout.pools();
  const timesFive: Aside = (value): string => `${value * 5}%`;
  const stats = layout.terms("characteristic").map((name) => withAside(layout, name, timesFive));
  const others = layout.terms("other").map((name) => layout.item(name));
  return [
    { shape: "pools", title: voice.say(layoutText.status), items: pools },
    { shape: "tiles", title: voice.say(layoutText.characteristics), items: stats },
    { shape: "tiles", title: voice.say(layoutText.otherValues), items: others },
    skillSection(layout, voice.say(text.agentSkills)),
    layout.rolls("lethality"),
    layout.notes("职业", "羁绊", "动机与障碍", "装备", "备注"),
  ];
}

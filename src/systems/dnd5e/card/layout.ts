import { CASTING } from "../../../cards/card.ts";
import type { Layout } from "../../../cards/layout/layout.ts";
import { layoutText } from "../../../cards/layout/messages.ts";
import type { Cell, Item, Option, Section } from "../../../cards/layout/shapes.ts";
import { signed } from "../../../text/signed.ts";
import {
  ABILITIES,
  type Ability,
  isAbility,
  isSkill,
  modifierOf,
  SKILL_ABILITIES,
  SKILLS,
} from "../rules/abilities.ts";
import {
  attackParts,
  type BonusPart,
  castingAbility,
  checkParts,
  D20_KEYS,
  hasWorkedBonus,
  healthOf,
  passiveScore,
  saveExtraName,
  saveParts,
  spellSaveDc,
  totalOf,
} from "./bonuses.ts";
import { showBuffs } from "./buffs.ts";
import { characterLayoutText as own } from "./layout-messages.ts";
import { characterCardText as text } from "./messages.ts";
import { HIT_DICE, poolsOf, SLOTS } from "./pools.ts";

const DEATH_SAVES: readonly Option[] = ["", "1", "2", "3"].map((count) => [count, count || "0"]);

/** A total that rests on a score or a level which the card lacks would pass for a real one. */
function shown(parts: readonly BonusPart[]): string {
  return signed(totalOf(parts)) + (parts.some(({ assumed }) => assumed) ? "?" : "");
}

function training(layout: Layout, name: string, label: string): Cell {
  const { voice } = layout;
  const options: Option[] = [
    ["", voice.say(own.untrained)],
    ["1", voice.say(text.proficient)],
    ["2", voice.say(text.expert)],
    ["0.5", voice.say(text.halfProficient)],
  ];
  return layout.cell("training", name, voice.say(own.trainingIn, { name: label }), { options });
}

function hitPoints(layout: Layout): Item {
  const { card, voice } = layout;
  const isDown = healthOf(card)?.hp === 0 || card.deathSaves !== undefined;
  const saves = (["successes", "failures"] as const).map((outcome) =>
    layout.cell("deathSaves", outcome, voice.say(own[outcome]), { options: DEATH_SAVES }),
  );
  return { ...layout.pool(D20_KEYS.hp), details: [layout.value(D20_KEYS.temporaryHp), ...(isDown ? saves : [])] };
}

/** Slots and hit dice are full until one is spent, and hit dice may take their maximum from the level. */
function resources(layout: Layout, kind: typeof SLOTS, label: (size: number) => string): Item[] {
  return poolsOf(layout.card, kind).map(({ size, max }) => {
    const { cell, maximum, ...item } = layout.pool(kind.get(size) ?? "", label(size));
    const fallback = String(max);
    return { ...item, cell: cell && { ...cell, fallback }, maximum: maximum && { ...maximum, fallback } };
  });
}

function status(layout: Layout): Section {
  const { card, voice } = layout;
  const items = [
    hitPoints(layout),
    ...resources(layout, HIT_DICE, (sides) => voice.say(own.hitDice, { sides })),
    ...resources(layout, SLOTS, (level) => voice.say(own.slots, { level })),
    ...layout.pools(),
  ];
  const buffs = showBuffs(card, voice);
  const advice = items.length === 1 ? voice.say(own.noResources) : undefined;
  return {
    shape: "pools",
    title: voice.say(layoutText.status),
    items,
    hint: buffs === undefined ? advice : voice.say(own.buffed, { buffs }),
  };
}

function ability(layout: Layout, name: Ability): Item {
  const { card } = layout;
  return layout.item(name, { figure: card.values.has(name) ? shown(checkParts(card, name)) : undefined });
}

function save(layout: Layout, name: Ability): Item {
  const { card, voice } = layout;
  const label = voice.say(text.save, { ability: layout.label(name) });
  const [cell, tick] = [layout.value(saveExtraName(name)), training(layout, name, label)];
  return { label, cell, tick, figure: shown(saveParts(card, name)) };
}

/** A skill, or a tool. */
function skill(layout: Layout, name: string): Item {
  const { card, voice } = layout;
  const label = layout.label(name);
  return layout.item(name, {
    cell: layout.value(name, voice.say(text.extraOf, { skill: label })),
    tick: training(layout, name, label),
    figure: shown(checkParts(card, name)),
    aside: isSkill(name) ? layout.label(SKILL_ABILITIES[name]) : undefined,
  });
}

function casting(layout: Layout): Item[] {
  const { card, voice } = layout;
  const label = layout.label(CASTING);
  const options = [["", "–"] as const, ...ABILITIES.map((name) => [name, layout.label(name)] as const)];
  const chosen = { label, cell: layout.cell("casting", "", label, { options }) };
  const used = castingAbility(card);
  if (used === undefined || !card.values.has(used)) return [chosen];
  return [
    chosen,
    { label: voice.say(own.spellDc), figure: String(spellSaveDc(card, used)) },
    { label: voice.say(own.spellAttack), figure: shown(attackParts(card, used)) },
  ];
}

function otherValues(layout: Layout): Item[] {
  const { card, voice } = layout;
  const score = card.values.get("敏捷");
  const dexterity = score === undefined ? undefined : signed(modifierOf(score));
  const item = (name: string): Item =>
    layout.item(name, name === D20_KEYS.initiative ? { cell: { ...layout.value(name), fallback: dexterity } } : {});
  const passive = {
    label: voice.say(text.passive, { skill: layout.label("察觉") }),
    figure: String(passiveScore(card, "察觉")),
  };
  const names = layout.terms("other").filter((name) => name !== CASTING);
  const isRare = (name: string): boolean => name === D20_KEYS.unproficientArmour && !card.values.has(name);
  return [
    ...names.filter((name) => !isRare(name)).map(item),
    ...(card.values.has("感知") ? [passive] : []),
    ...casting(layout),
  ];
}

export function characterLayout(layout: Layout): Section[] {
  const { card, voice } = layout;
  const pools = status(layout);
  const saves = ABILITIES.map((name) => save(layout, name));
  const tools = [...card.proficiencies.keys()].filter(
    (name) => hasWorkedBonus(card, name) && !isSkill(name) && !isAbility(name),
  );
  const skills = layout.sorted([...SKILLS, ...tools].map((name) => skill(layout, name)));
  const others = otherValues(layout);
  const owned = layout.ownValues().map((name) => layout.item(name));
  const hint = voice.say(own.trainingHint);
  return [
    pools,
    { shape: "tiles", title: voice.say(own.abilities), items: ABILITIES.map((name) => ability(layout, name)) },
    { shape: "tiles", title: voice.say(layoutText.otherValues), items: others },
    { shape: "list", title: voice.say(own.saves), items: saves, hint },
    { shape: "list", title: voice.say(layoutText.skills), items: skills },
    layout.rolls("toHit"),
    { shape: "list", title: voice.say(own.ownValues), items: owned, adds: "value" },
    layout.notes("职业", "种族", "装备", "备注"),
  ];
}

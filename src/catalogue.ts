import { assembleCatalogue, type Catalogue, type DerivedFeature } from "./core/catalogue.ts";
import type { Feature } from "./core/feature.ts";
import { aliases } from "./features/alias/index.ts";
import { chance } from "./features/chance/index.ts";
import { checks } from "./features/checks/index.ts";
import { decks } from "./features/decks/index.ts";
import { desk } from "./features/desk/index.ts";
import { verifiableRolls } from "./features/fair/index.ts";
import { acting, fighting } from "./features/fight/index.ts";
import { groups } from "./features/groups/index.ts";
import { helpFeature } from "./features/help/index.ts";
import { hiddenRolls } from "./features/hidden/index.ts";
import { forgetting, linking } from "./features/identity/index.ts";
import { kcd } from "./features/kcd/index.ts";
import { logging } from "./features/log/index.ts";
import { nameplates } from "./features/nameplate/index.ts";
import { nonPlayers } from "./features/npc/index.ts";
import { oddsFeature } from "./features/odds/index.ts";
import { panels } from "./features/panel/index.ts";
import { persona } from "./features/persona/index.ts";
import { rolling } from "./features/roll/index.ts";
import { settingsFeature } from "./features/settings/index.ts";
import { sheets } from "./features/sheet/index.ts";
import { superuserCodes } from "./features/superuser/index.ts";
import { teams } from "./features/team/index.ts";
import { tracker } from "./features/tracker/index.ts";
import { allowances } from "./features/usage/index.ts";
import { weapons } from "./features/weapons/index.ts";
import { apocalypse } from "./systems/apocalypse/index.ts";
import { blades } from "./systems/blades/index.ts";
import { callOfCthulhu, cthulhuWeapons } from "./systems/coc/index.ts";
import { cyberpunk } from "./systems/cyberpunk/index.ts";
import { daggerheart } from "./systems/daggerheart/index.ts";
import { deltaGreen, deltaGreenWeapons } from "./systems/delta-green/index.ts";
import { dnd5e } from "./systems/dnd5e/index.ts";
import { doubleCross, worldOfDarkness } from "./systems/exploding-pools/index.ts";
import { fate } from "./systems/fate/index.ts";
import { genesys } from "./systems/genesys/index.ts";
import { outcomes } from "./systems/outcomes/index.ts";
import { pathfinder } from "./systems/pathfinder/index.ts";
import { percentile, percentileCombat } from "./systems/percentile/index.ts";
import { savageWorlds } from "./systems/savage-worlds/index.ts";
import { shadowrun } from "./systems/shadowrun/index.ts";
import { vampire } from "./systems/vampire/index.ts";
import { warhammer } from "./systems/warhammer/index.ts";
import { yearZero } from "./systems/year-zero/index.ts";

/** Every feature and game, in the order of the menu and of the command reference. The first game is the default. */
export const FEATURES: readonly (Feature | DerivedFeature)[] = [
  rolling,
  hiddenRolls,
  oddsFeature,
  verifiableRolls,
  sheets([callOfCthulhu, deltaGreen, dnd5e]),
  nameplates,
  linking,
  desk,
  percentile,
  callOfCthulhu,
  deltaGreen,
  weapons([cthulhuWeapons, deltaGreenWeapons]),
  percentileCombat,
  tracker,
  nonPlayers,
  fighting,
  acting,
  dnd5e,
  outcomes,
  pathfinder,
  vampire,
  savageWorlds,
  warhammer,
  genesys,
  apocalypse,
  blades,
  cyberpunk,
  daggerheart,
  yearZero,
  shadowrun,
  fate,
  worldOfDarkness,
  doubleCross,
  checks,
  teams,
  panels,
  kcd,
  logging,
  decks,
  persona,
  chance,
  aliases,
  forgetting,
  settingsFeature,
  groups,
  superuserCodes,
  allowances,
  helpFeature,
];

export const CATALOGUE: Catalogue = assembleCatalogue(FEATURES);

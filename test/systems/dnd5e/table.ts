import { openTable } from "../../support/table.ts";

export const ROGUE =
  "力量:8 敏捷*:17 体质:14 智力*:12 感知:13 魅力:10 hp:38 hpmax:38 ac:15 熟练:3 运动:0 体操*:0 巧手*2:0 隐匿*2:0 调查*:0 察觉*:1 历史*0.5:0 游说:0";

/** A D&D channel in which ann has this card. `roll` scripts the d20s, then any other dice. */
export async function openD20Table(card = "", options = {}) {
  const table = openTable(options);
  await table.say(".set dnd", { admin: true });
  if (card !== "") await table.say(`.st ${card}`);
  return {
    ...table,
    roll: (text, d20, others = {}, from = {}) => table.say(text, { ...from, dice: { d20: [d20].flat(), ...others } }),
    set: (setting) => table.say(`.config ${setting}`, { admin: true }),
  };
}

/** Invented creatures, in the layouts that books, PDFs and web pages use. Each lists all that its card must hold. */
export const BLOCKS = [
  {
    layout: "CoC: a person in a scenario",
    game: "coc",
    text: `Odile Marsh, age 41, harbour pilot
STR 55 CON 60 SIZ 65 DEX 70 INT 75
APP 45 POW 50 EDU 68 SAN 47 HP 12
DB: 0 Build: 0 Move: 7 MP: 10 Luck: 35
Combat
Brawl 45% (22/9), damage 1D3
.38 revolver 40% (20/8), damage 1D10
Dodge 35% (17/7)
Skills
Art/Craft (Knots) 30%, Listen 40%, Spot
Hidden 65%, Language (Own) 68%, Navi-
gate 70%, Ancient
History 15%, Elec. Repair 25%, Driving 33%.
She keeps a log of every boat that leaves after dark, and will show it to anyone who beats her with
Persuade 50%.`,
    name: "Odile Marsh",
    values:
      "年龄41 力量55 体质60 体型65 敏捷70 智力75 外貌45 意志50 教育68 理智47 生命值12 体格0 移动力7 魔法值10 幸运35 斗殴45 闪避35 聆听40 侦查65 母语68 导航70 电气维修25 汽车驾驶33",
    own: { "revolver 38": 40, "Art/Craft (Knots)": 30, "Ancient History": 15 },
    rolls: { DB: "0", Brawl: "1d3", revolver_38: "1d10" },
  },
  {
    layout: "CoC: a monster with a table of averages",
    game: "coc",
    text: `Silt Crawler, thing under the pier
char. average roll
STR 85 (4D6+3) ×5
CON 70 4D6 x5
SIZ 90 (2D6+11) x 5
DEX 35 2D6×5
INT 20 (1D6+1)×5
POW 50 3D6*5
Average Hit Points: 18
Average Damage Bonus: +1D6
Average Build: 2
Average Magic Points: 10
Move: 6 / 10 swimming
ATTACKS
Attacks per round: 2
Fighting attacks: it drags its prey below the mud, where a victim with
STR 60 or more may pull free and loses 1D4 HP each round.
Fighting 50% (25/10), damage 1D8 + damage bonus
Mud spit 30% (15/6), damage 1D4 + half DB
Dodge n/a
Armor: 3-point crust of shells.
Skills: Stealth 60%, Swim 90%.
Sanity Loss: 1/1D8 Sanity points to see it rise.`,
    name: "Silt Crawler",
    values:
      "力量85 体质70 体型90 敏捷35 智力20 意志50 生命值18 生命值上限18 体格2 魔法值10 移动力6 斗殴50 护甲3 潜行60 游泳90",
    own: { "Mud spit": 30 },
    rolls: { DB: "1d6", Fighting: "1d8+DB", Mud_spit: "1d4+半DB" },
    notes: { 每轮攻击次数: "2", 理智损失: "1/1D8 Sanity points to see it rise" },
  },
  {
    layout: "CoC: a row of names, with dashes",
    game: "coc",
    text: `The Lodger
STR CON SIZ DEX INT APP POW EDU SAN HP
40 45 35 80 90 — 95 — — 8
Damage Bonus: –1
Build: –1
Fighting (Brawl) 25% (12/5), damage 1D3–1
Firearms (Rifle/Shotgun) 55% (27/11), damage 4D6/2D6/1D6
Spells: Dim the Lamps, Borrow a Face`,
    name: "The Lodger",
    values: "力量40 体质45 体型35 敏捷80 智力90 意志95 生命值8 体格-1 斗殴25 步枪/霰弹枪55",
    rolls: { DB: "-1", Brawl: "1d3-1" },
    notes: { 法术: "Dim the Lamps, Borrow a Face" },
  },
  {
    layout: "CoC: a Markdown page",
    game: "coc",
    text: `### Tallow Hound
| | | |
|---|---|---|
| **STR** 65 | **CON** 50 | **SIZ** 40 |
| **DEX** 75 | **APP** — | **POW** 45 |

**Hit Points:** 9
**Damage Bonus:** none
*Bite* 45% (22/9), damage 1D6+1
**Skills:** Track 80%, Listen 70%`,
    name: "Tallow Hound",
    values: "力量65 体质50 体型40 敏捷75 意志45 生命值9 追踪80 聆听70",
    own: { Bite: 45 },
    rolls: { DB: "0", Bite: "1d6+1" },
  },
  {
    layout: "CoC in Chinese: a person",
    game: "coc",
    text: `沈墨白，34岁，当铺掌柜
力量 45　体质 50　体型 60　敏捷 55　智力 80
外貌 50　意志 65　教育 70　理智 58　HP 11
伤害加值：0　体格：0　移动：7　MP：13
战斗
斗殴 30%（15/6），伤害1D3＋DB
.32左轮 35%（17/7），伤害 1D8
闪避 27%（13/5）
技能：估价 75%，会计学 60%，图书馆
使用 45%，心理学 55%，拉丁语 20%，母语（汉语）70%。
他从不在天黑以后开门做生意，除非来客能通过困难的话术检定。`,
    name: "沈墨白",
    values:
      "年龄34 力量45 体质50 体型60 敏捷55 智力80 外貌50 意志65 教育70 理智58 生命值11 体格0 移动力7 魔法值13 斗殴30 闪避27 估价75 会计60 图书馆使用45 心理学55 拉丁语20 母语70",
    own: { "左轮 32": 35 },
    rolls: { DB: "0", 斗殴: "1d3+DB", 左轮_32: "1d8" },
  },
  {
    layout: "CoC in traditional Chinese: a monster with the dice first",
    game: "coc",
    text: `井中客
屬性　擲骰　平均值
力量 STR　(3D6+6)×5　80
體質 CON　3D6×5　50
體型 SIZ　4D6×5　70
敏捷 DEX　2D6×5　35
意志 POW　3D6×5　55
HP：12
平均傷害加值：+1D4
平均體格：1
每回合攻擊次數：1
格鬥 40%（20/8），傷害 1D6+傷害加值
護甲：2點濕滑的外皮
理智損失：0/1D6`,
    name: "井中客",
    values: "力量80 体质50 体型70 敏捷35 意志55 生命值12 体格1 斗殴40 护甲2",
    rolls: { DB: "1d4", 格鬥: "1d6+DB" },
    notes: { 每轮攻击次数: "1", 理智损失: "0/1D6" },
  },
  {
    layout: "Delta Green: an agent",
    game: "dg",
    text: `Agent Quill
Retired customs inspector, age 52
STR 11 CON 12 DEX 10 INT 15 POW 13 CHA 9
HP 12 WP 13 SAN 55 BREAKING POINT 42
BONDS: Sister, 9.
ARMOR: 3 points from a vest.
SKILLS: Alertness 60%, Bureaucracy 55%, Firearms 50%, Foreign
Language (Dutch) 40%, HUMINT 65%, Unarmed Combat 45%.
ATTACKS: Glock 17 pistol 50%, damage 1D10.
Grenade 30%, Lethality 15%.
Knife 35%, damage 1D4, Armor Piercing 3.
Unarmed 45%, damage 1D4−1.`,
    name: "Agent Quill",
    values:
      "年龄52 力量11 体质12 敏捷10 智力15 意志13 魅力9 生命值12 毅力13 理智55 崩溃点42 护甲3 警觉60 行政55 射击50 人源情报65 徒手搏斗45",
    own: { "Foreign Language (Dutch)": 40, "Glock 17 pistol": 50, Grenade: 30, Knife: 35 },
    rolls: { Glock_17_pistol: "1d10", Grenade: "2d10", Knife: "1d4", Unarmed: "1d4-1" },
    attacks: { Grenade: { lethality: 15 } },
    notes: { 羁绊: "Sister, 9" },
  },
  {
    layout: "Delta Green: a monster whose stats are high in earnest",
    game: "dg",
    text: `The Culvert Thing
STR 30 CON 40 DEX 15 INT 5 POW 25
HP 35 WP 25
SKILLS: Alertness 70%, Swim 90%.
ATTACKS: Crush 55%, Lethality 10% (see UNDERTOW).
UNDERTOW: A victim with STR 12 or less is pulled under at once.
SAN LOSS: 1D4/1D10.`,
    name: "The Culvert Thing",
    values: "力量30 体质40 敏捷15 智力5 意志25 生命值35 毅力25 警觉70 游泳90 Crush55",
    rolls: { Crush: "2d10" },
    attacks: { Crush: { lethality: 10 } },
    notes: { 理智损失: "1D4/1D10" },
  },
  {
    layout: "Delta Green in Chinese",
    game: "dg",
    text: `线人老鹞
力量 10 体质 11 敏捷 13 智力 14 意志 12 魅力 15
HP 11 WP 12 SAN 48 崩溃点 36
技能：警觉50%、官僚40%、法医30%、火器45%、说服70%。
攻击：手枪 45%，伤害1D10。
燃烧瓶 30%，致死率10%。`,
    name: "线人老鹞",
    values:
      "力量10 体质11 敏捷13 智力14 意志12 魅力15 生命值11 毅力12 理智48 崩溃点36 警觉50 行政40 法证学30 射击45 说服70 手枪45 燃烧瓶30",
    rolls: { 手枪: "1d10", 燃烧瓶: "2d10" },
    attacks: { 燃烧瓶: { lethality: 10 } },
  },
  {
    layout: "5e of 2014",
    game: "dnd",
    text: `Lantern Scribe
Medium humanoid (any race), lawful evil
Armor Class 12 (15 with mage armor)
Hit Points 38 (7d8 + 7)
Speed 30 ft.
STR DEX CON INT WIS CHA
8 (−1) 15 (+2) 13 (+1) 17 (+3) 11 (+0) 12 (+1)
Saving Throws Int +5, Wis +3
Skills Arcana +7, Sleight of
Hand +4, Stealth +10
Damage Vulnerabilities thunder
Damage Resistances fire; bludgeoning, piercing, and slashing
from nonmagical attacks
Condition Immunities blinded
Senses darkvision 60 ft., passive Perception 10
Languages Common
Challenge 3 (700 XP)
Paper Ward. The ward that circles the scribe has
AC 17 and 20 hit points.
Actions
Multiattack. The scribe makes two attacks.
Hot Quill. Melee Weapon Attack: +4 to hit, reach 5 ft., one
target. Hit: 4 (1d4 + 2) piercing damage plus 7 (2d6) fire
damage.
Ink Dart. Ranged Spell Attack: +5 to hit, range 60 ft., one target. Hit: 1 acid damage.`,
    name: "Lantern Scribe",
    values: "护甲等级12 生命值38 生命值上限38 力量8 敏捷15 体质13 智力17 感知11 魅力12 熟练2 感知豁免额外1 隐匿6",
    proficiencies: { 智力: 1, 感知: 1, 奥秘: 2, 巧手: 1, 隐匿: 1 },
    rolls: { Hot_Quill: "1d4+2[piercing]+2d6[fire]", Ink_Dart: "1[acid]" },
    attacks: { Hot_Quill: { bonus: 4 }, Ink_Dart: { bonus: 5 } },
    notes: {
      速度: "30 ft",
      伤害易伤: "thunder",
      伤害抗性: "fire; bludgeoning, piercing, and slashing from nonmagical attacks",
      状态免疫: "blinded",
      感官: "darkvision 60 ft., passive Perception 10",
      语言: "Common",
      挑战等级: "3 (700 XP)",
    },
  },
  {
    layout: "5e of 2024",
    game: "dnd",
    text: `Kiln Warden
Large Construct, Unaligned
AC 17 Initiative −1 (9)
HP 95 (10d10 + 40)
Speed 25 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 19 +4 +7 Dex 8 −1 −1 Con 18 +4 +7
Int 3 −4 −4 Wis 10 +0 +0 Cha 1 −5 −5
Skills Perception +6
Resistances Cold
Immunities Fire, Poison; Charmed, Poisoned
CR 5 (XP 1,800; PB +3)
Actions
Tongs. Melee Attack Roll: +7, reach 10 ft. Hit: 13 (2d8 + 4) Bludgeoning damage, plus 3 (1d6) Fire damage if the attack roll had Advantage.
Flue Blast (Recharge 5–6). Dexterity Saving Throw: DC 15, each creature in a 15-foot Cone. Failure: 21 (6d6) Fire damage.`,
    name: "Kiln Warden",
    values: "护甲等级17 先攻-1 生命值95 生命值上限95 力量19 敏捷8 体质18 智力3 感知10 魅力1 熟练3",
    proficiencies: { 力量: 1, 体质: 1, 察觉: 2 },
    rolls: { Tongs: "2d8+4[bludgeoning]" },
    attacks: { Tongs: { bonus: 7 } },
    notes: {
      速度: "25 ft",
      伤害抗性: "Cold",
      伤害免疫: "Fire, Poison",
      状态免疫: "Charmed, Poisoned",
      挑战等级: "5 (XP 1,800; PB +3)",
    },
  },
  {
    layout: "5e from a web page, one value to a line",
    game: "dnd",
    text: `Gutter Imp\nTiny Fiend, Chaotic Evil\n\nArmor Class 13\nHit Points 10 (3d4 + 3)\nSpeed 20 ft., fly 40 ft.\n
STR\n6 (-2)\nDEX\n17\n(+3)\nCON\n12 (+1)\nINT\n9 (-1)\nWIS\n12 (+1)\nCHA\n14 (+2)\n
Skills Deception +4, Stealth +5\nDamage Immunities Poison\nLanguages --\nChallenge 1/2 (100 XP)\nProficiency Bonus +2\nActions
Nip (Imp Form Only). Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) piercing damage, and the target must make a DC 11 Constitution saving throw.`,
    name: "Gutter Imp",
    values: "护甲等级13 生命值10 生命值上限10 力量6 敏捷17 体质12 智力9 感知12 魅力14 熟练2",
    proficiencies: { 欺瞒: 1, 隐匿: 1 },
    rolls: { Nip: "1d4+3[piercing]" },
    attacks: { Nip: { bonus: 5 } },
    notes: { 速度: "20 ft., fly 40 ft", 伤害免疫: "Poison", 挑战等级: "1/2 (100 XP)" },
  },
  {
    layout: "5e in Markdown",
    game: "dnd",
    text: `> ## Moss Ox
> *Large beast, unaligned*
> ___
> - **Armor Class** 11 (natural armor)
> - **Hit Points** 30 (4d10 + 8)
>
> |STR|DEX|CON|INT|WIS|CHA|
> |:---:|:---:|:---:|:---:|:---:|:---:|
> |18 (+4)|9 (-1)|14 (+2)|2 (-4)|10 (+0)|5 (-3)|
> - **Skills** Athletics +6
> ### Actions
> ***Gore.*** *Melee Weapon Attack:* +6 to hit, reach 5 ft., one target. *Hit:* 11 (2d6 + 4) piercing damage.`,
    name: "Moss Ox",
    values: "护甲等级11 生命值30 生命值上限30 力量18 敏捷9 体质14 智力2 感知10 魅力5 运动2",
    rolls: { Gore: "2d6+4[piercing]" },
    attacks: { Gore: { bonus: 6 } },
  },
  {
    layout: "5e of 2014 in Chinese",
    game: "dnd",
    text: `纸甲兵
中型构装体，无阵营
护甲等级：14（天生护甲）
生命值：22（4d8+4）
速度：30尺
力量 14（+2） 敏捷 12（+1） 体质 13（+1）
智力 6（-2） 感知 10（+0） 魅力 5（-3）
豁免：体质+3
技能：察觉+2，运动+4
伤害易伤：火焰
伤害免疫：毒素、心灵
挑战等级：1（200 XP）
动作
竹枪Bamboo Spear。近战武器攻击：命中+4，触及10尺，单一目标。命中：6（1d8+2）点穿刺伤害。`,
    name: "纸甲兵",
    values: "护甲等级14 生命值22 生命值上限22 力量14 敏捷12 体质13 智力6 感知10 魅力5 熟练2",
    proficiencies: { 体质: 1, 察觉: 1, 运动: 1 },
    rolls: { 竹枪: "1d8+2[穿刺]" },
    attacks: { 竹枪: { bonus: 4 } },
    notes: { 速度: "30尺", 伤害易伤: "火焰", 伤害免疫: "毒素、心灵", 挑战等级: "1（200 XP）" },
  },
  {
    layout: "5e of 2024 in Chinese",
    game: "dnd",
    text: `雾隐蛟
大型龙类，中立
AC 16\t先攻 +5（15）
HP 76（9d10+27）
速度 20尺，游泳50尺
\t调整\t豁免\t\t调整\t豁免\t\t调整\t豁免
力量18+4+4\t敏捷14+2+5\t体质16+3+3
智力10+0+0\t感知13+1+4\t魅力12+1+1
技能 隐匿+8
抗性 寒冷
免疫 中毒
CR 5（XP1,800；PB+3）
动作Actions
撕咬Bite。近战攻击检定：+7，触及10尺。命中：13（2d8+4）穿刺伤害加3（1d6）寒冷伤害。`,
    name: "雾隐蛟",
    values: "护甲等级16 先攻5 生命值76 生命值上限76 力量18 敏捷14 体质16 智力10 感知13 魅力12 熟练3",
    proficiencies: { 敏捷: 1, 感知: 1, 隐匿: 2 },
    rolls: { 撕咬: "2d8+4[穿刺]+1d6[寒冷]" },
    attacks: { 撕咬: { bonus: 7 } },
    notes: { 速度: "20尺，游泳50尺", 伤害抗性: "寒冷", 状态免疫: "中毒", 挑战等级: "5（XP1,800；PB+3）" },
  },
];

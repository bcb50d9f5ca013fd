// Builds backups as SealDice's source lays them out.
import { strToU8, zipSync } from "fflate";
import initSqlJs from "sql.js";

export const sqlite = await initSqlJs();

const DATA_TABLES = `
  create table attrs (id text primary key, data blob, attrs_type text, binding_sheet_id text, name text, owner_id text,
    sheet_type text, is_hidden boolean, created_at integer, updated_at integer);
  create table group_info (id text primary key, created_at integer, updated_at integer, data blob);
  create table group_player_info (id integer primary key, group_id text, user_id text, name text,
    auto_set_name_template text, dice_side_num integer, last_command_time integer, created_at integer, updated_at integer);
  create table ban_info (id text primary key, ban_updated_at integer, updated_at integer, data blob);`;

const LOG_TABLES = `
  create table logs (id integer primary key, name text, group_id text, created_at integer, updated_at integer,
    size integer, extra text, upload_url text, upload_time integer);
  create table log_items (id integer primary key, log_id integer, group_id text, nickname text, im_userid text,
    user_uniform_id text, time integer, message text, is_dice boolean, command_id integer, command_info text,
    raw_msg_id text, removed integer, parent_id integer);`;

const TIME = 1772367300;

export function databaseOf(schema, tables = {}) {
  const database = new sqlite.Database();
  database.run(`${schema}; begin`);
  for (const [table, rows] of Object.entries<object[]>(tables)) {
    for (const row of rows) {
      const values = Object.values(row).map((value) =>
        value instanceof Object ? strToU8(JSON.stringify(value)) : (value ?? null),
      );
      database.run(`insert into ${table} (${Object.keys(row)}) values (${values.map(() => "?")})`, values);
    }
  }
  database.run("commit");
  const content = database.export();
  database.close();
  return content;
}

function valueFor(given) {
  if (typeof given === "number") return { t: Number.isInteger(given) ? 0 : 1, v: given };
  return typeof given === "string" ? { t: 2, v: given } : given;
}

function dictionary(values) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, valueFor(value)]));
}

export function formula(expr, attrs = undefined) {
  return { t: 5, v: { expr, attrs: attrs && dictionary(attrs) } };
}

function sheet(id, values, more) {
  return { id, data: { t: 7, v: { dict: dictionary(values) } }, created_at: TIME, updated_at: TIME, ...more };
}

export function character(id, user, name, values, more = {}) {
  return sheet(id, values, { attrs_type: "character", owner_id: `QQ:${user}`, name, sheet_type: "coc7", ...more });
}

export function ownCard(group, user, values, more = {}) {
  return sheet(`QQ-Group:${group}-QQ:${user}`, values, more);
}

export function groupRow(id, data = {}) {
  return { id: `QQ-Group:${id}`, data: { active: true, system: "coc7", cocRuleIndex: 0, ...data } };
}

export function player(group, user, name, template = "") {
  return { group_id: `QQ-Group:${group}`, user_id: `QQ:${user}`, name, auto_set_name_template: template };
}

export function ban(id, rank, more = {}) {
  return { id, data: { ID: id, name: "", rank, reasons: null, banTime: TIME, ...more } };
}

export function logRow(id, group, name) {
  return { id, name, group_id: `QQ-Group:${group}`, created_at: TIME + id, updated_at: TIME + id };
}

export function said(log, user, nickname, message, more = {}) {
  return { log_id: log, nickname, im_userid: user, user_uniform_id: `QQ:${user}`, time: TIME, message, ...more };
}

export function replied(log, command, message, info = undefined) {
  return said(log, 99999, "海豹", message, { is_dice: 1, command_id: command, command_info: JSON.stringify(info) });
}

/** A zip's bytes. `files` are further entries, as text or bytes, and `path` respells every entry's name. */
export function backupOf({ logs = [], log_items = [], files = {}, path = (name) => name, ...tables }) {
  const entries = {
    "backup_info.json": '{"version":"1.5.0"}',
    "data/default/data.db": databaseOf(DATA_TABLES, tables),
    "data/default/data-logs.db": databaseOf(LOG_TABLES, { logs, log_items }),
    ...files,
  };
  const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
  const named = Object.entries(entries).map(([name, content]) => [path(name), bytesOf(content)]);
  return zipSync(Object.fromEntries(named), { level: 1, mtime: TIME * 1000 });
}

export const LOGIN_SECRET = "qq-login-secret";

/** Two groups with something of every kind. */
export const SMALL_TOWN = {
  attrs: [
    character("a1", 10001, "林晚秋", {
      力量: 50,
      侦查: 65,
      理智: 55,
      生命值: 9,
      刀: formula("1d1+db"),
      DB: 2,
      职业: "记者",
    }),
    character("a2", 10001, "顾远", { 侦查: 31 }),
    ownCard(20002, 10001, {}, { binding_sheet_id: "a1" }),
    ownCard(20002, 10002, { 侦查: 44, 符咒: formula("a ? 1 : 2") }),
    ownCard(20003, 10002, { 敏捷: 16, 熟练: 3, hp: 7, hpmax: 20, 隐匿: formula("pbCalc()", { base: 1, factor: 2 }) }),
    { id: "QQ-Group:20002", data: { t: 7, v: { dict: { $g次数: { t: 0, v: 1 } } } } },
    character("a3", 0, "Ash", { 力量: 40 }, { owner_id: "DISCORD:77" }),
  ],
  group_info: [
    groupRow(20002, { playerGroups: { 一队: ["QQ:10001", "QQ:10002"] }, botList: { "QQ:10009": true } }),
    groupRow(20003, { system: "dnd5e", diceSideNum: 20, showGroupWelcome: true, groupWelcomeMessage: "欢迎{$t玩家}" }),
  ],
  group_player_info: [
    player(20002, 10001, "林晚秋", "{$t玩家_RAW} SAN{理智}"),
    player(20002, 10002, "老周"),
    player(20003, 10002, "老周"),
  ],
  ban_info: [ban("QQ:10005", -30, { reasons: ["刷屏"] }), ban("QQ:10006", 30), ban("QQ:10007", -10)],
  logs: [logRow(1, 20002, "雨夜")],
  log_items: [
    said(1, 10001, "林晚秋", "我推开<b>门</b>。"),
    said(1, 10001, "林晚秋", ".ra 侦查", { command_id: 7 }),
    replied(1, 7, "D100=12/65 极难成功", {
      cmd: "ra",
      pcName: "林晚秋",
      items: [{ expr2: "侦查", outcome: 12, rank: 3 }],
    }),
    said(1, 10002, "老周", "我跟上。"),
  ],
  files: {
    "data/decks/天气.json": '{"天气":["小雨"]}',
    "data/decks/more/酒.yaml": "name: 酒\n酒单:\n  - 黄酒\n",
    "data/default/configs/text-template.yaml": `核心:
  骰子名字: [[小豹, 1]]
  骰点: [["海浪声里，{$t玩家}掷出 {$t结果文本}", 1]]
其它:
  戳一戳: [[别戳, 1]]
`,
    "data/decks/坏.json": "{",
    "data/default/extra/qq1/session.token": LOGIN_SECRET,
  },
};

/** Each person has a saved card in use in one group, and a card of their own in another. Each log has 2,000 entries. */
export function largeBackup(cards, entries) {
  const times = (length, make) => Array.from({ length }, (_, at) => make(at));
  const skills = [
    "侦查",
    "聆听",
    "力量",
    "敏捷",
    "理智",
    ...times(55, (at) => `技${String.fromCodePoint(0x5000 + at)}`),
  ];
  const values = (seed) => Object.fromEntries(skills.map((name, at) => [name, 20 + ((seed * (at + 7)) % 70)]));
  const people = times(cards / 2, (at) => ({ at, user: 10_000 + at, group: 20_000 + Math.floor(at / 10) }));
  return backupOf({
    attrs: people.flatMap(({ at, user, group }) => [
      character(`c${at}`, user, `调查员${at}`, values(at)),
      ownCard(group, user, {}, { binding_sheet_id: `c${at}` }),
      ownCard(group + 1, user, values(at + 1)),
    ]),
    group_info: times(cards / 20 + 1, (at) => groupRow(20_000 + at)),
    group_player_info: people.map(({ at, user, group }) => player(group + 1, user, `玩家${at}`)),
    logs: times(entries / 2000, (at) => logRow(at + 1, 20_000 + at, `第${at + 1}夜`)),
    log_items: times(entries, (at) =>
      said(1 + (at % (entries / 2000)), 10_000 + (at % 7), "调查员", `雨还在下，我推开第${at}扇门，屋里没有点灯。`),
    ),
  });
}

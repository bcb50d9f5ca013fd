// Written from migrations/ by `npm run generate`.
// biome-ignore format: generated
export const MIGRATIONS: readonly { readonly name: string; readonly statements: readonly string[] }[] = [
  {
    "name": "0000_initial.sql",
    "statements": [
      "CREATE TABLE `log_entries` (\n\t`log` text NOT NULL,\n\t`page` integer NOT NULL,\n\t`number` integer NOT NULL,\n\t`owner` text NOT NULL,\n\t`line` text NOT NULL,\n\t`csv` text NOT NULL,\n\tPRIMARY KEY(`log`, `page`, `number`)\n) WITHOUT ROWID;",
      "CREATE INDEX `log_entries_by_owner` ON `log_entries` (`owner`);",
      "CREATE TABLE `receipts` (\n\t`id` text PRIMARY KEY NOT NULL,\n\t`at` integer NOT NULL\n) WITHOUT ROWID;",
      "CREATE TABLE `records` (\n\t`key` text PRIMARY KEY NOT NULL,\n\t`version` integer NOT NULL,\n\t`format` integer NOT NULL,\n\t`body` text NOT NULL,\n\t`links` text,\n\t`owner` text,\n\t`channel` text,\n\t`expires_at` integer\n);",
      "CREATE INDEX `records_by_owner` ON `records` (`owner`,`key`) WHERE owner is not null;",
      "CREATE INDEX `records_by_channel` ON `records` (`channel`) WHERE channel is not null;",
      "CREATE INDEX `records_by_expiry` ON `records` (`expires_at`) WHERE expires_at is not null;"
    ]
  },
  {
    "name": "0001_log_events.sql",
    "statements": [
      "CREATE TABLE `log_events` (\n\t`log` text NOT NULL,\n\t`page` integer NOT NULL,\n\t`number` integer NOT NULL,\n\t`entries` integer NOT NULL,\n\t`bytes` integer NOT NULL,\n\t`page_bytes` integer NOT NULL,\n\t`size` integer NOT NULL,\n\t`ref` text,\n\t`at` real NOT NULL,\n\t`owner` text NOT NULL,\n\t`kind` text NOT NULL,\n\t`name` text NOT NULL,\n\t`text` text NOT NULL,\n\t`reply` text NOT NULL,\n\t`data` text NOT NULL,\n\tPRIMARY KEY(`log`, `page`, `number`)\n) WITHOUT ROWID;",
      "CREATE UNIQUE INDEX `log_events_by_owner` ON `log_events` (`owner`,`ref`);"
    ]
  },
  {
    "name": "0002_kept_replies.sql",
    "statements": [
      "ALTER TABLE `receipts` ADD `reply` text;",
      "ALTER TABLE `receipts` ADD `owner` text;",
      "ALTER TABLE `receipts` ADD `channel` text;"
    ]
  }
];

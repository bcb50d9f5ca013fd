CREATE TABLE `log_entries` (
	`log` text NOT NULL,
	`page` integer NOT NULL,
	`number` integer NOT NULL,
	`owner` text NOT NULL,
	`line` text NOT NULL,
	`csv` text NOT NULL,
	PRIMARY KEY(`log`, `page`, `number`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `log_entries_by_owner` ON `log_entries` (`owner`);--> statement-breakpoint
CREATE TABLE `receipts` (
	`id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `records` (
	`key` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`format` integer NOT NULL,
	`body` text NOT NULL,
	`links` text,
	`owner` text,
	`channel` text,
	`expires_at` integer
);
--> statement-breakpoint
CREATE INDEX `records_by_owner` ON `records` (`owner`,`key`) WHERE owner is not null;--> statement-breakpoint
CREATE INDEX `records_by_channel` ON `records` (`channel`) WHERE channel is not null;--> statement-breakpoint
CREATE INDEX `records_by_expiry` ON `records` (`expires_at`) WHERE expires_at is not null;
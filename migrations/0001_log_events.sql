CREATE TABLE `log_events` (
	`log` text NOT NULL,
	`page` integer NOT NULL,
	`number` integer NOT NULL,
	`entries` integer NOT NULL,
	`bytes` integer NOT NULL,
	`page_bytes` integer NOT NULL,
	`size` integer NOT NULL,
	`ref` text,
	`at` real NOT NULL,
	`owner` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`text` text NOT NULL,
	`reply` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`log`, `page`, `number`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `log_events_by_owner` ON `log_events` (`owner`,`ref`);
ALTER TABLE `receipts` ADD `reply` text;--> statement-breakpoint
ALTER TABLE `receipts` ADD `owner` text;--> statement-breakpoint
ALTER TABLE `receipts` ADD `channel` text;
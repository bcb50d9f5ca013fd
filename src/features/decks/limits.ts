import { MEGABYTE } from "../../text/bytes.ts";

export const LARGEST_DECK = MEGABYTE;
export const MOST_FILES = 50;
export const MOST_OPERATOR_FILES = 200;
/** Anyone manages their own private chat, so it gets far less of the database than a group. */
export const MOST_PRIVATE_BYTES = 5 * MEGABYTE;
export const MOST_GROUPS = 10_000;
export const LONGEST_NAME = 100;
/** Every draw reads the names of a whole shelf, which must also fit in one row. */
export const MOST_SHELF_CHARACTERS = 300_000;
export const MOST_TOTAL_WEIGHT = 2 ** 32;

export const MOST_DRAWS = 1000;
export const LONGEST_RESULT = 4000;
export const MOST_DEPTH = 100;
/** With the draws, this keeps a command within the faces that a second run can be shown again. */
export const MOST_DICE = 2000;
/** The files that one draw may reach through references to other files. */
export const MOST_OPEN_FILES = 20;
export const MOST_IMPORTS = 1000;

// Writes every file that follows from the source. With --check it fails if one is out of date.
import "./migrations.ts";
import "./name-lists.ts";
import "./reference.ts";
import "./traditional.ts";

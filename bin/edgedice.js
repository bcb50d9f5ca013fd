#!/usr/bin/env node
import { existsSync } from "node:fs";

// A checkout installs and builds what it lacks. The installed package has no scripts folder, and is built already.
const ready = new URL("../scripts/ready.js", import.meta.url);
if (existsSync(ready)) await import(ready.href);
await import(new URL("../dist/cli.js", import.meta.url).href);

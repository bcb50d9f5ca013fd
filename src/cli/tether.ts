import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

/** The shell's input closes when this process ends, however it ends. */
function tether(runtime: ChildProcess): void {
  const watcher = spawn("/bin/sh", ["-c", `read _; kill -9 ${runtime.pid}`], { stdio: ["pipe", "ignore", "ignore"] });
  // A system with no shell still gets its server.
  watcher.on("error", () => {});
  runtime.once("exit", () => watcher.kill());
}

/**
 * Makes each workerd started from now on end with this process. After a SIGKILL it would otherwise live on,
 * holding the port and the data. Windows ends a process's children by itself.
 */
export function tetherRuntimes(): void {
  if (process.platform === "win32") return;
  // Miniflare keeps its child to itself, but Node announces every one.
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (child.spawnfile.includes("workerd")) tether(child);
    });
  });
}

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Compiles the real program into a scratch folder, and returns the clean-up. */
export default function compile() {
  const scratch = mkdtempSync(join(tmpdir(), "numberchain-"));
  process.env.NUMBERCHAIN_SCRATCH = scratch;
  // Without debugging symbols, the link takes half the time.
  execFileSync("go", ["build", "-ldflags=-s -w", "-o", scratch, "./cmd/numberchain"], {
    cwd: fileURLToPath(new URL("../../..", import.meta.url)),
    stdio: "inherit",
  });
  return () => rmSync(scratch, { recursive: true });
}

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { validate, ValidationSeverity } from "dockerfile-utils";
import { expect, test } from "vitest";
import { readSettings } from "../apps/cli/src/server/settings";
import { describeWith, repositoryRoot, requireProgram } from "../packages/testing/src";

const dockerfile = readFileSync(join(repositoryRoot, "infra/Dockerfile"), "utf8");

test("the Dockerfile passes its linter, and ends as a user who is not root", () => {
  const { ERROR } = ValidationSeverity;
  const strict = {
    instructionCasing: ERROR,
    instructionCmdMultiple: ERROR,
    instructionJSONInSingleQuotes: ERROR,
    instructionWorkdirRelative: ERROR,
    emptyContinuationLine: ERROR,
  };
  expect(validate(dockerfile, strict)).toEqual([]);
  expect(dockerfile.split(/^FROM /m).at(-1)).toMatch(/^USER [1-9]/m);
});

describeWith("Compose")("the Compose file", () => {
  const config = (env: Record<string, string>) =>
    spawnSync(
      requireProgram("Compose"),
      [
        "--file",
        "infra/compose.yaml",
        "--env-file",
        "/dev/null",
        "--profile",
        "*",
        "config",
        "--format",
        "json",
      ],
      { cwd: repositoryRoot, env: env as NodeJS.ProcessEnv, encoding: "utf8" },
    );

  test("is valid, gives Sluice settings that it accepts, and opens ports on loopback only", () => {
    const { status, stdout, stderr } = config({ POSTGRES_PASSWORD: "password", SLUICE_KEY: "k".repeat(32) });
    expect([status, stderr]).toEqual([0, ""]);
    const { services } = JSON.parse(stdout);
    const [web, worker] = [services.web, services.worker].map(({ environment }) => readSettings(environment));
    expect(web).toMatchObject({
      SLUICE_SLOTS: 0,
      SLUICE_KEY: worker!.SLUICE_KEY,
      DATABASE_URL: worker!.DATABASE_URL,
    });
    const ports = Object.values<any>(services).flatMap((service) => service.ports ?? []);
    expect(new Set(ports.map((port) => port.host_ip))).toEqual(new Set(["127.0.0.1"]));
  });

  test("has no default key", () => {
    expect(config({ POSTGRES_PASSWORD: "password" }).stderr).toContain("Set SLUICE_KEY");
  });
});

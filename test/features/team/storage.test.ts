import { expect, test } from "vitest";
import { memberships } from "../../../src/features/team/records.ts";
import { lastFailures } from "../../../src/systems/percentile/second-chance/last-failure.ts";
import frozen from "../../fixtures/party-1.json";

test("a membership and a failed check of format 1 open whole", () => {
  expect(memberships.at("table", "一队", "bob").decode(frozen.team)).toEqual(JSON.parse(frozen.team.body));
  expect(lastFailures.at("table", "bob").decode(frozen.failedCheck)).toEqual(JSON.parse(frozen.failedCheck.body));
});

import { expect, test } from "vitest";
import { verify } from "../../src/platforms/qq/signature.ts";

// The vectors are those of QQ's documentation and of its Go SDK, tencent-connect/botgo.
test.each([
  {
    secret: "naOC0ocQE3shWLAfffVLB1rhYPG7",
    timestamp: "1725442341",
    body: '{\n  "op": 0,\n  "d": {},\n  "t": "GATEWAY_EVENT_NAME"\n}',
    signature:
      "865ad13a61752ca65e26bde6676459cd36cf1be609375b37bd62af366e1dc25a8dc789ba7f14e017ada3d554c671a911bfdf075ba54835b23391d509579ed002",
  },
  {
    secret: "123456abcdef",
    timestamp: "1728981195",
    body: '{"id":"ROBOT1.0_veoihSEXDc8Q.g-6eLpNIa11bH8MisOjn-m-LKxCPntMk6exUXgcWCGpVO7L2QKTNZzjZzFFDSbiOFcqAPWyVA!!","content":"哦一下","timestamp":"2024-10-15T16:33:15+08:00","author":{"id":"675860273","user_openid":"675860273"}}',
    signature:
      "e949b5b94ef4103df903fb031d1d16e358db3db83e79e117edd404c8508be3ce8a76d7bad1bed353194c126a1a5915b4ad8b5288c1191cc53a12acffccd82004",
  },
])("the published event of $timestamp verifies, byte for byte", async ({ secret, body, ...signed }) => {
  expect(await verify(secret, signed, Buffer.from(body))).toBe(true);
  expect(await verify(secret, signed, Buffer.from(`${body}\n`))).toBe(false);
  expect(await verify(`${secret}x`, signed, Buffer.from(body))).toBe(false);
});

import { expect, test } from "vitest";
import { networkOrigins, publicOrigin } from "@/server/access/public-address";
import { readConfig } from "@/server/config";

const on = (address: string) => ({ address, family: "IPv4", port: 3000 });
const card = (address: string, internal = false) => [{ address, family: "IPv4", internal }];

test("the home network's address comes before a container's, a tunnel's and one that has no router", () => {
  const interfaces = {
    lo: card("127.0.0.1", true),
    docker0: card("172.17.0.1"),
    vboxnet0: card("192.168.56.1"),
    eth0: card("169.254.3.3"),
    wlan0: card("10.0.0.7"),
  };
  expect(networkOrigins(on("::"), interfaces)[0]).toBe("http://10.0.0.7:3000");
  expect(networkOrigins(on("127.0.0.1"), interfaces)).toEqual([]);
});

test("links carry the public address, or else one that others can reach", () => {
  const home = on("192.168.1.5");
  expect(publicOrigin("http://192.168.1.5:3000", "https://a.example", home)).toBe(
    "https://a.example",
  );
  for (const host of ["localhost", "127.0.0.1", "[::1]"])
    expect(publicOrigin(`http://${host}:3000`, undefined, home)).toBe("http://192.168.1.5:3000");
  expect(publicOrigin("http://kitchen.local:3000", undefined, home)).toBeUndefined();
});

test("SEEDOKU_PUBLIC_URL is an origin, and anything else is refused by name", () => {
  expect(readConfig({ SEEDOKU_PUBLIC_URL: "https://a.example/" })).toMatchObject({
    value: { publicUrl: "https://a.example" },
  });
  for (const bad of ["a.example", "ftp://a.example", "https://a.example/sudoku"])
    expect(readConfig({ SEEDOKU_PUBLIC_URL: bad })).toMatchObject({
      error: expect.stringContaining("SEEDOKU_PUBLIC_URL"),
    });
});

import { expect, test } from "vitest";
import { ADJECTIVES, ANIMALS } from "@/lib/links/words";
import { LIMITS } from "@/lib/room/limits";
import { FRIENDLY_NAMES } from "@/server/names/friendly-names";
import { isRude } from "@/server/names/word-filter";
import { startSite } from "../../support/site";

const ORDINARY =
  `Dick, Dick Van Dyke, Dick99, Cassandra, Scunthorpe, Hancock, Titus, Shital, Analise, Anali López,
  Annalise, Analía, Assad, Assunta, Cummings, Cockburn, Babcock, Dickinson, Dickson, Fukuda, Fukushima,
  Fu Wei, Yamashita, Matsushita, Kshitij, Harshit, Akshit, Dikshit, Nigel, Nigar, Penistone, Sussex,
  Essex, Sexton, Wankel, Pornthip, Supaporn, Semen, Kike, Bich Ngoc, Fagan, Turdi, Arsenio, Arsène,
  Tittle, Pissarro, Vandyke, Hooker, Negroni, Slutsky, Rapee, Boobalan, Chinkara, Cumhur, Janus, Manus,
  Kanal, Sanal, Fackler, Blue Tit, Mr. Bass, Class 5S, J. K. R., McCumber,
  Bích Ngọc, Tiit, Semën, Annus, Sam 455, Room 717, Fatassi, Борис, 李明, محمد, Ann 🎄,
  Shiting, De Cock, Jan De Cock, Fagot, Putin, Merdan, Cono, Conor, Porras, Bostan, Marika, Polly, Herman, Сукачёв,
  Херсон, Блялин, Мудров, 山下, 曹操, 日向, 草间, كسرى, زبير, نيكول`.split(/,\s+/);

const RUDE =
  `fuck, FUCK YOU, motherfucker, xXfuckerXx, f u c k, f.u.c.k, fuuuck, f*ck, ｆｕｃｋ, fu\u200bck, Shit,
  sh1t, bullshit, ShitHead, shitty, asshole, a$$hole, Big Ass, dickhead, cunt, Cunt99, b1tch, sonofabitch,
  n1gger, faggot, wanker, Slut_1, pornstar, penis, whore, twat, cocksucker, Retard,
  dumbass, jackass99, Hijo de puta, cabrón, Caralho, filho da puta, Connard, enculé, Arschloch, Hurensohn88,
  сука, Пиздец, 死ね, うんこマン, 傻逼, 操你妈, شرموطة`.split(/,\s+/);

test("ordinary names pass, and so does every name that Seedoku makes up", () => {
  expect([...ORDINARY, ...ADJECTIVES, ...ANIMALS, ...FRIENDLY_NAMES.keys()].filter(isRude)).toEqual(
    [],
  );
});

test("rude names don't, in their usual disguises either", () => {
  expect(RUDE.filter((name) => !isRude(name))).toEqual([]);
});

test("strangers see one friendly name in a rude one's place, and friends see it as it is", async () => {
  const site = await startSite();
  const rude = await site.daily("Shithead", 60_000);
  const [{ name }] = (await site.request("/api/daily/easy/today/leaderboard")).body.entries;
  expect(name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);

  const { room } = (await rude.api("quick-race", { body: { difficulty: "easy" } })).body;
  const stranger = await site.join(room, "Dick");
  await site.join(room, rude.session);
  await rude.api("session", { body: { name: "Shitface" } });
  expect((await stranger.view()).players.map((each) => each.name)).toEqual(["Dick", name]);
  expect(JSON.stringify([stranger.snapshot, stranger.events])).not.toContain("Shit");

  const amongFriends = await site.join("coop/easy/friends", rude.session);
  expect((await amongFriends.view()).players[0].name).toBe("Shitface");
});

test("somebody whose name is replaced is told what strangers see", async () => {
  const site = await startSite();
  const session = async (name: string) =>
    (await site.request("/api/session", { body: { name } })).body;
  expect((await session("Arschloch")).publicName).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect((await session("De Cock")).publicName).toBeUndefined();
});

test("a friendly name is in the player's language, agrees with its animal, and has its avatar", async () => {
  const site = await startSite();
  const { body } = await site.request("/api/session", {
    body: {},
    headers: { "accept-language": "ru-RU,en;q=0.5" },
  });
  expect(body).toMatchObject({
    unnamed: true,
    player: { name: expect.stringMatching(/^[А-ЯЁа-яё ]+$/) },
  });
  expect(body.player.avatar).toBe(FRIENDLY_NAMES.get(body.player.name));
  for (const name of ["Весёлая Лиса", "Mutiges Zebra", "Rana Curiosa", "Loutre Rusée"])
    expect(FRIENDLY_NAMES.has(name)).toBe(true);
  for (const name of ["Весёлый Лиса", "Mutiger Zebra", "Rana Curioso"])
    expect(FRIENDLY_NAMES.has(name)).toBe(false);
  expect([...FRIENDLY_NAMES.keys()].filter((name) => name.length > LIMITS.nameLength)).toEqual([]);
});

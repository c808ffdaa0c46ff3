import { expect, type Page } from "@playwright/test";
import { generate } from "@/lib/solver/generator/generate";
import { Bot } from "./bot";
import { cell, enter, fill, movesLeft, online, reload, unfold, visit } from "./browser-player";
import { newPlayer } from "./http";
import { blotOn, pageWith, photographed } from "./pictures";
import { HARD } from "./puzzles";
import type { ServerProcess } from "./server-process";
import { duringCountdown, expectToast, skipCountdown } from "./timing";

const GUESTS = [
  "Minty Panda",
  "Brave Eagle",
  "Jolly Hippo",
  "Swift Tiger",
  "Cosy Badger",
  "Witty Parrot",
  "Lunar Owl",
];

/** What the made-up language adds around and between English words. */
const PADDING = String.raw`(?:\s?[⟦⟧]|\s[ŵŕöñĝłÿšţéçĥđ]+)*`;

/** Finds a text in English, or in the made-up language. */
function loosely(text: string, { whole = false } = {}) {
  const letters = Array.from(text, (each) => each.replace(/[.*+?^${}()|[\]\\]/, "\\$&"));
  const pattern = letters.join(PADDING);
  return whole ? new RegExp(`^\\s*${PADDING}${pattern}${PADDING}$`) : new RegExp(pattern, "i");
}

const button = (page: Page, name: string) =>
  page.getByRole("button", { name: loosely(name, { whole: true }) });

/** Takes one browser through every page and state, with bots for company, and stops at each. */
export async function tour(
  page: Page,
  server: ServerProcess,
  stop: (name: string) => Promise<void>,
) {
  const { url } = server;
  const open = async (path: string, text: string) => {
    await visit(page, url + path);
    await expect(page.getByText(loosely(text)).first()).toBeVisible();
  };
  const dialog = async (opener: string, name: string) => {
    await button(page, opener).click();
    await stop(name);
    await page.keyboard.press("Escape");
  };
  /** A solve at a person's pace: bursts and pauses. */
  async function playFor(bots: Bot[], turns: number) {
    for (let turn = 0; turn < turns; turn++) {
      await server.skip(4000 + ((turn * 7919) % 9) ** 2 * 500);
      await fill(page, 2);
      for (const [index, bot] of bots.entries()) await bot.fill((turn + index) % (4 - index));
    }
  }
  await page.request.post(`${url}/api/session`, { data: { name: "Amber Otter" } });
  await open("/", "Sudoku with other people");
  await stop("home");
  await open("/games", "Every game");
  await stop("games-empty");

  await open("/solo/hard/amber-otter-42", "Generate");
  await server.skip(187_000);
  await fill(page, 9);
  const left = await movesLeft(page);
  await enter(page, left[1][0], "x", 1, 5, 9, left[1][1]);
  await enter(page, left[4][0], 2, 3, 7);
  await enter(page, left[8][0], "c", 4, 6);
  await enter(page, left[12][0], 1, 3, 8, "x", 2, 6, "z");
  await enter(page, left[20][0], left[20][1]);
  await reload(page);
  await cell(page, left[20][0]).click();
  await stop("solo");
  await enter(
    page,
    left[1][0],
    "v",
    2,
    "ArrowRight",
    3,
    5,
    "ArrowDown",
    1,
    "ArrowDown",
    7,
    "ArrowDown",
    4,
    6,
    8,
    "ArrowDown",
    9,
  );
  await enter(page, left[8][0], "b", 4, 6, 6);
  await enter(page, left[4][0], 2, 2, 2, "z");
  await stop("colours");
  const toggleLargePrint = async () => {
    await button(page, "Menu and settings").click();
    await page.getByLabel(loosely("Large print")).click();
    await unfold(page, loosely("More", { whole: true }));
    await page.getByLabel(loosely("Centre notes and colours")).click();
    await page.keyboard.press("Escape");
  };
  await toggleLargePrint();
  await stop("large-print");
  await toggleLargePrint();
  await button(page, "Menu and settings").click();
  await unfold(page, loosely("More", { whole: true }));
  await page.getByLabel(loosely("Centre notes and colours")).click();
  await stop("more-settings");
  await page.keyboard.press("Escape");
  await dialog("How to play", "help");
  await dialog("Menu and settings", "menu");
  await button(page, "More for this game").click();
  await expect(button(page, "Restart")).toBeVisible();
  await stop("game-menu");
  await unfold(page, "Expert tools");
  await expect(page.getByText(loosely("Rated"))).toBeVisible();
  await stop("expert-tools");
  await page.keyboard.press("Escape");
  const givens = generate("hard", "amber-otter-42").givens;
  await enter(
    page,
    left[0][0],
    givens.slice(9 * Math.floor(left[0][0] / 9)).find(Boolean) ?? 1,
    "h",
  );
  await expect(page.getByText(loosely("what is ringed"))).toBeVisible();
  await stop("mistake");
  await expectToast(page, "No mistakes are left", () =>
    button(page, "Back to my first mistake").click(),
  );
  await button(page, "Hint").click();
  await expect(page.getByText(loosely("Check your notes"))).toBeVisible();
  await stop("wrong-marks");
  await button(page, "Clear those notes").click();
  await button(page, "Hint").click();
  await expect(button(page, "Show me")).toBeVisible();
  await stop("hint-where");
  await button(page, "Show me").click();
  await stop("hint");
  await button(page, "Close").click();
  await button(page, "Pause").click();
  await stop("paused");
  await button(page, "Resume").click();
  await page.context().setOffline(true);
  await fill(page, 3);
  await expect(page.getByText(loosely("3 moves waiting"))).toBeVisible();
  await stop("offline");
  await page.context().setOffline(false);
  await expect(online(page)).toBeAttached();
  await fill(page);
  await expect(page.getByRole("link", { name: loosely("New puzzle") })).toBeVisible();
  await stop("solved");
  await button(page, "Challenge a friend").click();
  await open(
    new URL(await page.getByLabel(loosely("Link to share")).inputValue()).pathname,
    "They took",
  );
  await stop("ghost");

  await open("/solo/4x4-medium/first-visit", "Generate");
  await page.getByLabel(loosely("Pictures in place")).check();
  await enter(
    page,
    Number(
      await page.locator("[data-cell]:not([aria-readonly])").first().getAttribute("data-cell"),
    ),
    "x",
    1,
    4,
    "z",
  );
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  await stop("pictures");
  await page.getByLabel(loosely("Pictures in place")).uncheck();
  await fill(page);
  await expect(page.getByRole("link", { name: loosely("New puzzle") })).toBeVisible();
  await open("/solo/killer-medium/first-visit", "Each cage adds up");
  await server.skip(190_000);
  await fill(page, 30, generate("killer-medium", "first-visit").rules);
  await cell(page, 40).click();
  await stop("killer");
  await page.keyboard.press("f");
  await stop("killer-notes");
  await open("/solo/6x6-hard/first-visit", "Generate");
  await fill(page, 4);
  await page.keyboard.press("f");
  await stop("six-by-six");
  await fill(page);
  await expect(page.getByRole("link", { name: loosely("New puzzle") })).toBeVisible();

  await open("/solo/easy/first-visit", "Generate");
  await open("/", "Race now");
  await server.holdClock();
  await button(page, "Race now").click();
  await expect(page.getByText(loosely("Finding rivals"))).toBeVisible();
  await stop("quick-lobby");
  await server.releaseClock();
  await server.skip(7000);
  await skipCountdown(server, page);
  await expect(page.getByRole("list", { name: loosely("Rivals") })).toBeVisible();
  await server.skip(45_000);
  await fill(page, 25);
  await stop("quick-race");
  await server.skip(20_000);
  await fill(page);
  await expect(button(page, "Race again")).toBeVisible();
  await stop("quick-finish");

  const race = "race/medium/christmas-eve";
  await open(`/${race}`, "Race lobby");
  const rivals = [
    await Bot.join(url, race, GUESTS[0]),
    await Bot.join(url, race, GUESTS[1]),
    await Bot.join(url, race, GUESTS[2]),
  ];
  await rivals[0].send({ type: "chat", text: "Loser does the washing up" });
  await button(page, "People and options").click();
  // By key, since a click so soon on the same spot would be taken for a double tap.
  await page.locator("summary:visible").filter({ hasText: GUESTS[2] }).press("Enter");
  await page.getByLabel(loosely(`Head start for ${GUESTS[2]}`)).selectOption("30000");
  await unfold(page, GUESTS[1]);
  await page.getByLabel(loosely(`Handicap for ${GUESTS[1]}`)).selectOption("0.5");
  await page.getByLabel(loosely("Match")).selectOption("2");
  await expect(page.getByRole("list", { name: loosely("People") })).toContainText(
    loosely("50% of the work"),
  );
  await stop("options");
  await page.keyboard.press("Escape");
  await stop("lobby");
  await button(page, "That’s me").click();
  await duringCountdown(server, page, async () => {
    await button(page, "Start the race").click();
    await expect(page.getByText(loosely("Others have a head start"))).toBeVisible();
    await stop("countdown");
  });
  await server.skip(30_000);
  await playFor(rivals, 12);
  await reload(page);
  await cell(page, 40).click();
  await stop("race");
  await open(`/${race}?screen`, GUESTS[0]);
  await stop("screen-family");
  await open(`/${race}`, "washing up");
  await playFor(rivals, 10);
  await fill(page);
  await expect(page.getByRole("list", { name: loosely("Podium") })).toBeVisible();
  await stop("over-the-line");
  await server.skip(41_000);
  await rivals[0].fill();
  await server.skip(25_000);
  await rivals[1].fill();
  await rivals[2].send({ type: "give-up" });
  await expect(button(page, "Next round")).toBeVisible();
  await stop("standings");
  await page.getByText(loosely("Watch the replay")).click();
  await page.getByText(loosely("Stuck for")).first().click();
  await stop("review");

  const coop = "coop/hard/boxing-day";
  await open(`/${coop}`, "Invite a friend");
  const friends = [
    await Bot.join(url, coop, rivals[0].session),
    await Bot.join(url, coop, rivals[1].session),
  ];
  await playFor(friends, 6);
  await reload(page);
  await cell(page, 58).click();
  friends.forEach((friend, index) =>
    friend.socket.emit("whereabouts", { away: false, cell: [47, 69][index] }),
  );
  await expect(page.locator("[aria-hidden] bdi")).toHaveCount(2);
  await stop("coop");
  await open(`/${coop}?screen`, "Join at");
  await stop("screen-coop");
  await open("/", "Your grid with");
  await friends[0].fill(9);
  await friends[0].send({ type: "chat", text: "Your turn" });
  await open("/", "added 9 digits");
  await stop("home-waiting");
  await open("/coop", "Start a new grid");
  await stop("coop-choice");
  await open("/games", "Together with");
  await stop("games-unfinished");
  await open(`/${coop}`, "While you were away");
  await stop("coop-news");
  await friends[0].fill();
  await expect(page.getByText(loosely("Solved together"))).toBeVisible();
  await stop("coop-solved");

  const classroom = "race/beginner/year-six";
  const pupils: Bot[] = [];
  while (pupils.length < 50) pupils.push(await Bot.join(url, classroom));
  await open(`/${classroom}?screen`, "50 players");
  await stop("screen-lobby");
  await pupils[0].send({ type: "options", limitMs: 300_000, matchWins: 1 });
  await pupils[0].send({ type: "start" });
  await server.skip(95_000);
  for (const [index, pupil] of pupils.entries()) await pupil.fill(1 + ((index * 7) % 19));
  await pupils[7].fill();
  await reload(page);
  await expect(page.getByRole("list", { name: loosely("The race") })).toContainText(
    loosely("19 of 20"),
  );
  await stop("screen-race");
  await pupils[0].send({ type: "end" });
  await expect(page.getByText(loosely("is the champion"))).toBeVisible();
  await stop("screen-podium");
  for (const pupil of pupils) pupil.socket.close();

  const lesson = "race/easy/year-four";
  await open(`/${lesson}`, "Who is this for?");
  await page.getByRole("radio", { name: loosely("Class") }).click();
  await expect(page.getByText(loosely("0 players"))).toBeVisible();
  const eight = pupils.slice(0, 8).map(({ session }) => session);
  const seat = (room: string) => Promise.all(eight.map((each) => Bot.join(url, room, each)));
  const children = await seat(lesson);
  await button(page, "Start the race").click();
  await expect(page.getByText(loosely("You are hosting"))).toBeVisible();
  await server.skip(60_000);
  for (const [index, child] of children.entries()) await child.fill(3 * index);
  await expect(page.getByText(loosely("no move for"))).toBeVisible();
  await stop("teacher");

  const cup = "race/6x6-easy/county-cup";
  const organiser = await Bot.join(url, cup, rivals[0].session);
  await organiser.send({ type: "watch", on: true });
  const entrants = await seat(cup);
  await organiser.send({ type: "options", rounds: 1, finalists: 2, teams: 4 });
  async function playRound() {
    await organiser.send({ type: "start" });
    await server.skip(45_000);
    for (const entrant of entrants) await entrant.fill();
  }
  await playRound();
  await organiser.send({ type: "rematch" });
  await open(`/${cup}?watch`, "gives their place");
  await stop("final-lobby");
  await playRound();
  await open(`/results?room=${cup}`, "are the champions");
  await stop("results");
  for (const bot of [...children, ...entrants, organiser]) bot.socket.close();

  const watched = await Bot.join(url, "race/easy/under-way", rivals[0].session);
  await watched.send({ type: "start" });
  await server.skip(3000);
  await watched.fill(20);
  await Bot.join(url, "race/easy/invited", rivals[0].session);
  await open("/race/easy/invited", "invited you");
  await button(page, "People and options").click();
  await unfold(page, "Change my name");
  await page.getByRole("dialog").getByLabel(loosely("Change my avatar")).click();
  await stop("avatars");
  await page.keyboard.press("Escape");
  await stop("invited");
  await open("/race/easy/under-way", "You are watching");
  await stop("spectator");
  const host = await Bot.join(url, "race/easy/private-party", rivals[0].session);
  await host.send({ type: "options", locked: true });
  await open("/race/easy/private-party", "has locked");
  await stop("locked");

  await open("/daily", "Nobody is on it yet");
  await stop("daily-empty");
  const crowd = await Promise.all(
    GUESTS.map(async (name) => Bot.join(url, "daily/easy/today", await newPlayer(url, name))),
  );
  await open("/daily/easy/today", "Ready?");
  await stop("daily-start");
  await button(page, "Start").click();
  await expect(cell(page, 0)).toBeVisible();
  await Promise.all(crowd.map((bot) => bot.send({ type: "start" })));
  for (const [index, bot] of crowd.entries()) {
    await server.skip([148_000, 41_000, 12_000, 9000, 23_000, 37_000, 66_000][index]);
    if (index === 2) await fill(page);
    await server.skip(3000);
    await bot.fill();
  }
  await expect(page.getByText(loosely("3rd of 8"))).toBeVisible();
  await stop("daily-solved");
  await open("/daily", "3rd of 8");
  await expect(page.getByLabel(loosely("How the times are spread"))).toBeVisible();
  await expect(page.getByText(loosely("see my board"))).toBeVisible();
  await stop("daily");
  await button(page, "Report a name or a time").click();
  await stop("daily-report");
  const { date, entries } = (await crowd[0].api("daily/easy/today/leaderboard")).body;
  for (const [index, kind] of ["time", "name"].entries())
    await crowd[6].api("reports/leaderboard", {
      body: { ...entries[index], difficulty: "easy", date, kind },
    });
  await page.getByLabel(loosely("A new club’s name")).fill("The kitchen table");
  await button(page, "Create").click();
  await page.waitForURL(/clubs/);
  for (const bot of crowd.slice(0, 3))
    await bot.api(`${new URL(page.url()).pathname.slice(1)}/members`, { body: {} });
  await open(new URL(page.url()).pathname, GUESTS[2]);
  await stop("club");
  const club = new URL(page.url()).pathname;
  await open("/daily/easy/today", "3rd of 4");
  await stop("daily-finish");
  await open("/", "3rd of 4");
  await stop("home-today");
  await server.skip(7 * 86_400_000);
  await open("/solo/easy/next-week", "Generate");
  await server.skip(55_000);
  await fill(page);
  await open(club, "Easy:");
  await stop("club-next-week");
  await open("/games?list=finished", "Race with");
  await stop("games");
  await open("/games?list=challenges", "Copy its link");
  await stop("challenges");
  await open("/learn", "Practise this next");
  await stop("learn");
  await open("/learn/grouped-chain", "On this board");
  await stop("lesson");
  await open("/learn/forcing-chain?practice=tour", "Pick a square");
  await stop("practice");
  await button(page, "Show me").click();
  await expect(page.getByText(loosely("Here it is."))).toBeVisible();
  await stop("practice-shown");
  await open("/me", "Your devices");
  await stop("me");
  await button(page, "Get a recovery key").click();
  await expect(page.getByText(loosely("It can’t be shown again"))).toBeVisible();
  await stop("recovery-key");
  const { key } = (await crowd[0].api("me/recovery", { body: {} })).body;
  await open(`/me#key=${key}`, "Merge and sign in");
  await stop("merge");

  const master = generate("master", "amber-otter-42").givens.join("");
  await open("/bring", "row by row");
  await stop("bring-empty");
  const choose = async (buffer: Buffer) =>
    page
      .getByLabel(loosely("Read a picture"))
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await choose(await photographed(await pageWith(HARD.givens, { lines: "none" })));
  await expect(button(page, "Read this grid")).toBeVisible();
  await stop("bring-corners");
  await page.keyboard.press("Escape");
  await choose(await photographed(await pageWith(HARD.givens, { over: blotOn(3) })));
  await expect(page.getByLabel(loosely("Doubtful squares"))).toBeVisible();
  await stop("bring-photo");
  await page
    .getByLabel(loosely("Or paste it"))
    .fill(master.replace(/[1-9]/, "0").replace(/[1-9]/, "0"));
  await expect(page.getByText(loosely("More than one solution"))).toBeVisible();
  await stop("bring-typo");
  await page.getByLabel(loosely("Or paste it")).fill(master);
  await expect(page.getByText(loosely("One solution."))).toBeVisible();
  await stop("bring");
  await open(`/watch?puzzle=${master}`, "1 of ");
  while (!(await page.getByLabel(loosely("This step")).innerText()).includes("chain"))
    await button(page, "Step forward").click();
  await stop("watch-person");
  await open(`/watch?puzzle=${master}&by=program`, "Move 0");
  await expect(page.getByLabel(loosely("Position"))).not.toHaveAttribute("max", "0");
  await page.getByLabel(loosely("Position")).fill("45");
  await stop("watch-program");
  await open(`/print`, "1. Medium");
  await stop("print");
  await open("/join?tried=BBBBB", "didn’t open a room");
  await stop("join");
  await open("/privacy", "Who sees it");
  await stop("privacy");
  await open("/operator", "seedoku admin-link");
  await stop("operator-door");
  await visit(page, server.adminLink());
  await button(page, "Bar player").first().click();
  await page.getByLabel(loosely("A whole name, or an id")).fill("Amber Otter");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: loosely("Players found") })).toBeVisible();
  await expect(button(page, "Undo")).toBeVisible();
  await stop("operator");
  await open("/no/such/page", "no such page");
  await stop("not-found");
}

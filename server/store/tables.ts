import { Clubs } from "./clubs/clubs";
import { Results } from "./daily/results";
import type { Database } from "./db/database";
import { Challenges } from "./games/challenges";
import { PlayedGames } from "./games/games";
import { Invitations } from "./games/invitations";
import { Matchmaking } from "./games/matchmaking";
import { StoredPaces } from "./games/paces";
import { RoomCodes } from "./games/room-codes";
import { RoomNews } from "./games/room-news";
import { RoomStates } from "./games/room-states";
import { SeenPuzzles } from "./games/seen-puzzles";
import { StoredSurprises } from "./games/surprises";
import { Waiting } from "./games/waiting";
import { EventLogs } from "./log/event-logs";
import { Packs } from "./log/packs";
import { Actions } from "./operator/actions";
import { OperatorKeys } from "./operator/operator-keys";
import { Reports } from "./operator/reports";
import { Statistics } from "./operator/statistics";
import { DeletionSteps } from "./players/deletion-steps";
import { Devices } from "./players/devices";
import { Exports } from "./players/exports";
import { Players } from "./players/players";
import { Coach } from "./review/coach";
import { PracticeAnswers } from "./review/practice-answers";
import { PupilBoards } from "./review/pupils";
import { Reviews } from "./review/reviews";
import { Changes } from "./site/changes";
import { Cleanup } from "./site/cleanup";
import { Clocks } from "./site/clocks";
import { HealthChecks } from "./site/health-checks";
import { SiteSettings } from "./site/site-settings";

/** The queries, by feature. Every call can cross to another thread, so arguments and results are plain data. */
export type Tables = Readonly<ReturnType<typeof createTables>>;

export function createTables(database: Database) {
  const events = new EventLogs(database);
  const players = new Players(database);
  const challenges = new Challenges(database);
  const clubs = new Clubs(database);
  const roomStates = new RoomStates(database, events, players);
  const news = new RoomNews(database, roomStates);
  return {
    events,
    packs: new Packs(database),
    players,
    devices: new Devices(database),
    matchmaking: new Matchmaking(database),
    paces: new StoredPaces(database),
    games: new PlayedGames(database, roomStates),
    news,
    waiting: new Waiting(database, roomStates, news, clubs, challenges),
    invitations: new Invitations(roomStates, clubs, challenges),
    results: new Results(database),
    clubs,
    challenges,
    codes: new RoomCodes(database),
    reviews: new Reviews(events, players, challenges),
    learning: new PracticeAnswers(database),
    coach: new Coach(database, events),
    pupils: new PupilBoards(roomStates),
    exports: new Exports(database),
    deletions: new DeletionSteps(database),
    seenPuzzles: new SeenPuzzles(database),
    surprises: new StoredSurprises(database),
    operatorKeys: new OperatorKeys(database),
    reports: new Reports(database),
    actions: new Actions(database),
    statistics: new Statistics(database),
    clocks: new Clocks(database),
    site: new SiteSettings(database),
    cleanup: new Cleanup(database),
    changes: new Changes(database),
    checks: new HealthChecks(database),
  };
}

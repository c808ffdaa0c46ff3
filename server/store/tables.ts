import { Actions } from "./actions";
import { Challenges } from "./challenges";
import { Checks } from "./checks";
import { Clubs } from "./clubs";
import { Coach } from "./coach";
import type { Database } from "./database";
import { Devices } from "./devices";
import { Entrants } from "./entrants";
import { Erasures } from "./erasures";
import { Events } from "./events";
import { StoredExperience } from "./experience";
import { Exports } from "./exports";
import { PlayedGames } from "./games";
import { Identity } from "./identity";
import { StoredLearning } from "./learning";
import { Leftovers } from "./leftovers";
import { OperatorKeys } from "./operator-keys";
import { StoredPaces } from "./paces";
import { Players } from "./players";
import { Reports } from "./reports";
import { Results } from "./results";
import { Reviews } from "./reviews";
import { RoomCodes } from "./room-codes";
import { Statistics } from "./statistics";
import { StoredSurprises } from "./surprises";
import { Timekeeping } from "./timekeeping";

/** All that can be asked of a database. Every call can cross to another thread: plain data in, and out. */
export interface Tables {
  readonly events: Events;
  readonly players: Players;
  readonly devices: Devices;
  readonly entrants: Entrants;
  readonly paces: StoredPaces;
  readonly games: PlayedGames;
  readonly results: Results;
  readonly clubs: Clubs;
  readonly challenges: Challenges;
  readonly codes: RoomCodes;
  readonly reviews: Reviews;
  readonly learning: StoredLearning;
  readonly coach: Coach;
  readonly exports: Exports;
  readonly erasures: Erasures;
  readonly experience: StoredExperience;
  readonly surprises: StoredSurprises;
  readonly operatorKeys: OperatorKeys;
  readonly reports: Reports;
  readonly actions: Actions;
  readonly statistics: Statistics;
  readonly timekeeping: Timekeeping;
  readonly identity: Identity;
  readonly leftovers: Leftovers;
  readonly checks: Checks;
}

export function tablesOn(database: Database): Tables {
  const events = new Events(database);
  const players = new Players(database);
  const challenges = new Challenges(database);
  return {
    events,
    players,
    devices: new Devices(database),
    entrants: new Entrants(database),
    paces: new StoredPaces(database),
    games: new PlayedGames(database),
    results: new Results(database),
    clubs: new Clubs(database),
    challenges,
    codes: new RoomCodes(database),
    reviews: new Reviews(events, players, challenges),
    learning: new StoredLearning(database),
    coach: new Coach(database, events),
    exports: new Exports(database),
    erasures: new Erasures(database),
    experience: new StoredExperience(database),
    surprises: new StoredSurprises(database),
    operatorKeys: new OperatorKeys(database),
    reports: new Reports(database),
    actions: new Actions(database),
    statistics: new Statistics(database),
    timekeeping: new Timekeeping(database),
    identity: new Identity(database),
    leftovers: new Leftovers(database),
    checks: new Checks(database),
  };
}

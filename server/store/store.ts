import { Challenges } from "./challenges";
import { Clubs } from "./clubs";
import type { Database } from "./database";
import { StoredExperience } from "./experience";
import { PersonalData } from "./personal-data";
import { Players } from "./players";
import { Results } from "./results";
import { StoredLog, type Written } from "./room-log";
import { Timekeeping } from "./timekeeping";

export interface Store {
  readonly database: Database;
  readonly log: StoredLog;
  readonly players: Players;
  readonly results: Results;
  readonly clubs: Clubs;
  readonly challenges: Challenges;
  readonly personalData: PersonalData;
  readonly experience: StoredExperience;
  readonly timekeeping: Timekeeping;
}

export const storeOn = (database: Database, onWritten?: (written: Written) => void): Store => ({
  database,
  log: new StoredLog(database, onWritten),
  players: new Players(database),
  results: new Results(database),
  clubs: new Clubs(database),
  challenges: new Challenges(database),
  personalData: new PersonalData(database),
  experience: new StoredExperience(database),
  timekeeping: new Timekeeping(database),
});

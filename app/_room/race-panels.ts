// A race's page shows all of these, and they have much in common, so they load as one script.
export { Lobby } from "./lobby";
export { Rivals } from "./rivals";
export { RaceSide } from "./shared-side";

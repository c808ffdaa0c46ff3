import type { Action } from "./operator";

/** What an action did, to go after the name of the player whom it concerns. */
export function describeAction(action: Action): string {
  switch (action.type) {
    case "replace-name":
      return action.was === undefined
        ? "name replaced"
        : `name replaced (it was \u2068${action.was}\u2069)`;
    case "restore-name":
      return "name put back";
    case "delete-line":
      return "chat line deleted";
    case "hide-result":
      return `${action.difficulty} result for ${action.date} hidden`;
    case "show-result":
      return `${action.difficulty} result for ${action.date} put back`;
    case "bar":
      return "barred";
    case "unbar":
      return "bar lifted";
    case "sign-in-link":
      return "sign-in link made";
    case "dismiss":
      return "report dismissed";
  }
}

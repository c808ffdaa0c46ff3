/*
 * Next ships its links' prefetching, its guessing of routes and its server actions to every page, and has no setting to
 * leave them out. We use none, so next.config.js puts this file in their place.
 */

const nothing = (): null => null;

export {
  nothing as cancelPrefetchTask,
  nothing as discoverKnownRoute,
  nothing as getLinkForCurrentNavigation,
  nothing as isPrefetchTaskDirty,
  nothing as matchKnownRoute,
  nothing as pingPrefetchScheduler,
  nothing as pingPrefetchTask,
  nothing as pingVisibleLinks,
  nothing as reschedulePrefetchTask,
  nothing as resetKnownRoutes,
  nothing as schedulePrefetchTask,
  nothing as serverActionReducer,
  nothing as setLinkForCurrentNavigation,
  nothing as startRevalidationCooldown,
};

// Its page for a crash of the whole layout does without decoration. `app/error.tsx` shows any other.
export const errorStyles = {};
export const errorThemeCss = "";
export { nothing as WarningIcon };

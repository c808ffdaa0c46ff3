/*
 * Next ships its links' prefetching and its server actions to every page, and has no setting to leave them out. We use
 * neither, so next.config.js puts this file in their place.
 */

const nothing = (): null => null;

export {
  nothing as cancelPrefetchTask,
  nothing as getLinkForCurrentNavigation,
  nothing as isPrefetchTaskDirty,
  nothing as pingPrefetchScheduler,
  nothing as pingPrefetchTask,
  nothing as pingVisibleLinks,
  nothing as reschedulePrefetchTask,
  nothing as schedulePrefetchTask,
  nothing as serverActionReducer,
  nothing as setLinkForCurrentNavigation,
  nothing as startRevalidationCooldown,
};

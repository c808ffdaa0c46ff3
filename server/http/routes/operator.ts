import { Problem } from "@/lib/protocol/errors";
import { loadOverview } from "../../operator/overview";
import { signInPath, takeAction } from "../../operator/take-action";
import { LINK_MINUTES } from "../../store/operator/operator-keys";
import { route, type Route } from "../route";

export const OPERATOR_ROUTES: readonly Route[] = [
  route("POST /api/operator/session", async ({ key }, { site: { store }, setOperator }) => {
    // A wrong guess writes nothing.
    const isGood = await store.reader.operatorKeys.isValid("link", key);
    const token = isGood ? await store.operatorKeys.signIn(key) : null;
    if (token === null)
      throw new Problem(
        "forbidden",
        `That link is no good. A link works once, and for ${LINK_MINUTES} minutes.`,
      );
    setOperator(token);
    return {};
  }),
  route("DELETE /api/operator/session", async (_, { site, setOperator }) => {
    await site.store.operatorKeys.signOut();
    setOperator(null);
    return {};
  }),
  route("GET /api/operator/overview", (_, { site }) => loadOverview(site)),
  route("GET /api/operator/moderation", async (_, { site: { store } }) => ({
    reports: await store.reader.reports.open(),
    log: await store.reader.actions.log(),
  })),
  route("GET /api/operator/players", async ({ who }, { site }) => ({
    found: await site.store.reader.actions.recordsOf(who),
  })),
  route("POST /api/operator/sign-in-link", async ({ player }, { site }) => {
    const path = await signInPath(site.store, player, "page");
    if (path === null) throw new Problem("not-found", "There is no such player.");
    return { path };
  }),
  route("POST /api/operator/actions", async ({ action }, { site }) => {
    if (!(await takeAction(site.store, action, "page")))
      throw new Problem("not-found", "That is gone, or has been done already.");
    await site.changeFeed.poll();
    return {};
  }),
];

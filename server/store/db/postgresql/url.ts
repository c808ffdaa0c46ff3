import { SetupError } from "../../../runtime/setup-error";

/** Throws without quoting the URL, which may hold a password. */
export function parseDatabaseUrl(text: string): URL {
  // For a Unix socket PostgreSQL takes a user with no host, which no other kind of URL has.
  const url = URL.parse(text.replace(/^(\w+:\/\/)[^/?#]*@\//, "$1/"));
  // A bare / or # in a password has the rest of it taken for the path or the fragment.
  if (url && !`${url.pathname}${url.hash}`.includes("@")) return url;
  throw new SetupError(
    "That is not a PostgreSQL URL, such as postgresql://user:password@host/name. In a password, write / as %2F, ? as %3F and # as %23.",
  );
}

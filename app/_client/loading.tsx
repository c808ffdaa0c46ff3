import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { ActionButton } from "../_ui/button";
import styles from "./loading.module.css";
import type { ApiQuery } from "./use-api";

function Failure({
  loaded: { data, error, reload },
}: {
  loaded: Omit<ApiQuery<unknown>, "set">;
}): ReactNode {
  if (error === undefined) return null;
  return (
    <div className="notice row apart">
      <p role="alert">
        {error} {data !== undefined && t("What you see may be out of date.")}
      </p>
      <ActionButton action={reload}>{t("Try again")}</ActionButton>
    </div>
  );
}

/** Shows a query's data, its loading state and its error. */
export function Loading<Answer>({
  loaded,
  children,
}: {
  loaded: ApiQuery<Answer>;
  children: (data: Answer) => ReactNode;
}): ReactNode {
  const { data, error } = loaded;
  return (
    <>
      <Failure loaded={loaded} />
      {data !== undefined && children(data)}
      {data === undefined && error === undefined && (
        <p className={styles.loading} role="status">
          {t("Loading…")}
        </p>
      )}
    </>
  );
}

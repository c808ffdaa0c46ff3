"use client";

import { Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { pathOf } from "@/lib/links/key";
import { randomKey } from "@/lib/links/random-names";
import { t } from "@/lib/words/words";
import { Loading } from "../_client/loading";
import { myDifficulty } from "../_client/my-difficulty";
import { useIsReturning, useWaiting } from "../_home/use-waiting";
import { WaitingCards } from "../_home/waiting-card";
import { useNavigate } from "../_shell/link";
import { Banner } from "../_ui/banner";
import { ActionButton } from "../_ui/button";

const newGrid = (): string => pathOf(randomKey("coop", myDifficulty()));

/** Offers the grids that aren't finished. With none, it goes straight to a new one. */
export function GridChoice(): ReactNode {
  const [router, navigate] = [useRouter(), useNavigate()];
  const isReturning = useIsReturning();
  const waiting = useWaiting();
  const grids = waiting.data?.items.filter(({ kind, solved }) => kind === "grid" && !solved);
  // What is cached may be from before the last grid was begun.
  const hasNone = isReturning === false || (grids?.length === 0 && !waiting.isFetching);
  useEffect(() => {
    if (hasNone) router.replace(newGrid());
  }, [hasNone, router]);
  return (
    <main className="page narrow">
      <Banner icon={<Users />} title={t("Solve together")} />
      <Loading loaded={waiting}>
        {() =>
          grids &&
          grids.length > 0 && (
            <div className="stack">
              <p className="muted">{t("Carry on where you left off:")}</p>
              <WaitingCards items={grids} />
              <ActionButton action={() => navigate(newGrid())}>
                {t("Start a new grid")}
              </ActionButton>
            </div>
          )
        }
      </Loading>
    </main>
  );
}

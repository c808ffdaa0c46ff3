import type { ReactNode } from "react";
import { change } from "@/lib/client/identity";
import { useGo } from "../_site/link";
import { TextForm } from "../_ui/text-form";

export function NewClub(): ReactNode {
  const go = useGo();
  const create = async (name: string): Promise<void> =>
    go(`/clubs/${(await change("POST /api/clubs", { name })).id}`);
  return (
    <section className="card stack">
      <h2>Start a club</h2>
      <p className="muted">A private leaderboard for a family or an office.</p>
      <TextForm label="A new club’s name" button="Create" clears onSubmit={create} />
    </section>
  );
}

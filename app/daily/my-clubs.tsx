import type { ReactNode } from "react";
import { change } from "@/lib/client/identity";
import { Link, useGo } from "../_site/link";
import { useApi } from "../_site/use-api";
import { Name } from "../_ui/name";
import { TextForm } from "../_ui/text-form";

export function MyClubs(): ReactNode {
  const go = useGo();
  const { data } = useApi("GET /api/clubs", {});
  const found = async (name: string): Promise<void> =>
    go(`/clubs/${(await change("POST /api/clubs", { name })).id}`);
  return (
    <section className="card stack">
      <h2>Clubs</h2>
      <p className="muted">A private leaderboard for a family or an office.</p>
      <TextForm label="A new club’s name" button="Create" clears onSubmit={found} />
      {data?.clubs.map(({ id, name }) => (
        <Link key={id} className="button" href={`/clubs/${id}`}>
          <Name name={name} />
        </Link>
      ))}
    </section>
  );
}

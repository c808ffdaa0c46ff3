import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import type { Clubs } from "@/lib/protocol/http";
import { TextForm } from "../_ui/fields";
import { useApi } from "../_ui/hooks";
import { Link } from "../_ui/link";
import { Name } from "../_ui/name";

export function MyClubs(): ReactNode {
  const router = useRouter();
  const { data } = useApi<Clubs>("clubs");
  const found = async (name: string): Promise<void> =>
    router.push(`/clubs/${(await api<{ id: string }>("clubs", { name })).id}`);
  return (
    <section className="card stack">
      <h2>Clubs</h2>
      <p className="muted">A private leaderboard for a family or an office.</p>
      <TextForm label="A new club’s name" button="Create" onSubmit={found} />
      {data?.clubs.map(({ id, name }) => (
        <Link key={id} className="button" href={`/clubs/${id}`}>
          <Name name={name} />
        </Link>
      ))}
    </section>
  );
}

import type { ReactNode } from "react";
import { mutateApi } from "@/lib/client/identity";
import { useNavigate } from "../_shell/link";
import { TextForm } from "../_ui/text-form";

export function NewClub(): ReactNode {
  const navigate = useNavigate();
  const create = async (name: string): Promise<void> =>
    navigate(`/clubs/${(await mutateApi("POST /api/clubs", { name })).id}`);
  return (
    <section className="card stack">
      <h2>Start a club</h2>
      <p className="muted">A private leaderboard for a family or an office.</p>
      <TextForm label="A new club’s name" button="Create" clears onSubmit={create} />
    </section>
  );
}

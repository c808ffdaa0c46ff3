import type { ReactNode } from "react";
import { mutateApi } from "@/lib/client/identity";
import { t } from "@/lib/words/words";
import { useNavigate } from "../_shell/link";
import { TextForm } from "../_ui/text-form";

export function NewClub(): ReactNode {
  const navigate = useNavigate();
  const create = async (name: string): Promise<void> =>
    navigate(`/clubs/${(await mutateApi("POST /api/clubs", { name })).id}`);
  return (
    <section className="card stack">
      <h2>{t("Start a club")}</h2>
      <p className="muted">{t("A private leaderboard for a family or an office.")}</p>
      <TextForm label={t("A new club’s name")} button={t("Create")} clears onSubmit={create} />
    </section>
  );
}

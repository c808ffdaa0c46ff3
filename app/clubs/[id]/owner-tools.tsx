import { type ReactNode, useState } from "react";
import { mutateApi } from "@/lib/client/identity";
import type { Club } from "@/lib/protocol/http";
import { t } from "@/lib/words/words";
import { ActionButton } from "../../_ui/button";
import { confirm } from "../../_ui/confirm";
import { Select } from "../../_ui/fields";
import { isolateBidi } from "../../_ui/name";
import { TextForm } from "../../_ui/text-form";
import { toast } from "../../_ui/toast";

export function OwnerTools({ club: { id, name, members } }: { club: Club }): ReactNode {
  const [picked, pick] = useState("");
  const others = members.filter(({ me }) => !me);
  const heir = others.find((member) => member.id === picked) ?? others.at(0);

  async function rename(typed: string): Promise<void> {
    await mutateApi("POST /api/clubs/:id", { id, name: typed });
    toast(t("The club has its new name."));
  }
  async function handOn(to: { id: string; name: string }): Promise<void> {
    const text = t("{name} will own the club, and you stay a member.", {
      name: isolateBidi(to.name),
    });
    if (await confirm({ title: t("Hand the club on?"), text, yes: t("Hand it on") }))
      await mutateApi("POST /api/clubs/:id", { id, owner: to.id });
  }
  return (
    <section className="card stack">
      <h2>{t("You own this club")}</h2>
      <TextForm
        key={name}
        label={t("Its name")}
        button={t("Rename")}
        initial={name}
        onSubmit={rename}
      />
      {heir && (
        <div className="row tight">
          <Select
            label={t("Its next owner")}
            hideLabel
            options={Object.fromEntries(others.map((member) => [member.id, member.name]))}
            value={heir.id}
            onChange={pick}
          />
          <ActionButton action={() => handOn(heir)}>{t("Make owner…")}</ActionButton>
        </div>
      )}
    </section>
  );
}

import { type ReactNode, useState } from "react";
import {
  api,
  mutateApi,
  type Player,
  setMergedSession,
  setSession,
  signIn,
} from "@/lib/client/identity";
import { movesWaitingFor } from "@/lib/client/outbox";
import type { Me } from "@/lib/protocol/http";
import { formatList } from "@/lib/words/format";
import { phrase, type Phrase, say, sentences, t } from "@/lib/words/words";
import { useKeyInLink } from "../_client/use-key-in-link";
import { ActionButton } from "../_ui/button";
import { Dialog } from "../_ui/dialog";
import { isolateBidi, Name } from "../_ui/name";
import { rich } from "../_ui/rich";
import { TextForm } from "../_ui/text-form";
import { toast, toastError } from "../_ui/toast";

type Proof = { code: string } | { key: string };

/** A code has 12 letters and digits, and a key twice as many. */
const LONGEST_CODE = 16;

interface Offer {
  readonly proof: Proof;
  readonly from: Player;
  readonly to: Player;
  readonly me: Me;
}

function proofIn(text: string): Proof {
  const secret = /#key=([\w-]+)/.exec(text)?.[1] ?? text;
  return secret.replace(/[\s-]/g, "").length > LONGEST_CODE ? { key: secret } : { code: secret };
}

/** Null if this device is that player already. */
async function offerFor(text: string): Promise<Offer | null> {
  const proof = proofIn(text);
  const { player: to } = await api("POST /api/session/preview", proof);
  const from = await signIn();
  if (from.id !== to.id) return { proof, from, to, me: await api("GET /api/me", {}) };
  toast(t("This device already plays as {name}.", { name: isolateBidi(to.name) }));
  return null;
}

function describeData({ holdings }: Me, { id }: Player): string {
  const counted = (count: number, what: Phrase): string[] =>
    count > 0 ? [say({ ...what, values: { count } })] : [];
  return formatList([
    ...counted(holdings.games, phrase("{count, plural, one {# game} other {# games}}")),
    ...counted(holdings.days, phrase("{count, plural, one {# streak day} other {# streak days}}")),
    ...counted(holdings.clubs, phrase("{count, plural, one {# club} other {# clubs}}")),
    ...counted(
      holdings.challenges,
      phrase("{count, plural, one {# challenge} other {# challenges}}"),
    ),
    ...counted(
      holdings.answers,
      phrase("{count, plural, one {# practice answer} other {# practice answers}}"),
    ),
    ...counted(
      holdings.rooms,
      phrase("{count, plural, one {# shared room} other {# shared rooms}}"),
    ),
    ...counted(
      movesWaitingFor(id),
      phrase("{count, plural, one {# unsent move} other {# unsent moves}}"),
    ),
  ]);
}

function SignInDialog({
  offer: { proof, from, to, me },
  onClose,
}: {
  offer: Offer;
  onClose: () => void;
}): ReactNode {
  async function accept(merge: boolean): Promise<void> {
    const session = await ("key" in proof
      ? mutateApi("POST /api/session/recover", { ...proof, merge })
      : mutateApi("POST /api/session/transfer", { ...proof, merge }));
    (merge ? setMergedSession : setSession)(session);
    onClose();
    toast(t("This device now plays as {name}.", { name: isolateBidi(to.name) }));
  }
  const held = describeData(me, from);
  const otherDevices = me.devices.length - 1;
  return (
    <Dialog title={t("Sign in?")} onClose={onClose}>
      <p>
        {rich("This device will play as {name}. Go on only if that is you.", {
          name: <Name name={to.name} avatar={to.avatar} />,
        })}
      </p>
      {held === "" ? (
        <ActionButton className="primary" action={() => accept(false)}>
          {t("Sign in")}
        </ActionButton>
      ) : (
        <>
          <p>
            {rich("Here, {name} has {held}. Merging brings all of that along, for good.", {
              name: <Name name={from.name} avatar={from.avatar} />,
              held,
            })}
          </p>
          <p className="muted">
            {sentences(
              me.holdings.games > 0 &&
                t(
                  "Where both began the same daily, the one begun first counts. Where both played one seed alone, only the later can be opened.",
                ),
              otherDevices > 0 &&
                t(
                  "Their {count, plural, one {# other device} other {# other devices}} will come along too.",
                  { count: otherDevices },
                ),
              me.recoveryKeyMadeAt !== null && t("Their own recovery key will stop working."),
            )}
          </p>
          <ActionButton className="primary" action={() => accept(true)}>
            {t("Merge and sign in")}
          </ActionButton>
          <ActionButton action={() => accept(false)}>{t("Sign in without merging")}</ActionButton>
        </>
      )}
      <button className="quiet" onClick={onClose}>
        {t("Cancel")}
      </button>
    </Dialog>
  );
}

/** Takes a recovery key or another device's code, typed or in a link, and says what will happen before it does. */
export function SignIn(): ReactNode {
  const [offer, setOffer] = useState<Offer | null>(null);
  useKeyInLink((key) => {
    if (key !== null) offerFor(key).then(setOffer, toastError);
  });
  return (
    <section className="card stack screen-only">
      <h2>{t("Played here before?")}</h2>
      <TextForm
        label={t("A recovery key, or a code from another device")}
        button={t("Continue")}
        placeholder="xxxx-xxxx-xxxx"
        clears
        onSubmit={async (text) => setOffer(await offerFor(text))}
      />
      {offer && <SignInDialog offer={offer} onClose={() => setOffer(null)} />}
    </section>
  );
}

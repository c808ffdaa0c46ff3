import { type ReactNode, useState } from "react";
import { pluralise, formatList } from "@/lib/basics/format";
import {
  api,
  setSession,
  setMergedSession,
  mutateApi,
  type Player,
  signIn,
} from "@/lib/client/identity";
import { movesWaitingFor } from "@/lib/client/outbox";
import type { DataCounts, Me } from "@/lib/protocol/http";
import { useKeyInLink } from "../_client/use-key-in-link";
import { ActionButton } from "../_ui/button";
import { Dialog } from "../_ui/dialog";
import { isolateBidi, Name } from "../_ui/name";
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
  toast(`This device already plays as ${isolateBidi(to.name)}.`);
  return null;
}

const NOUNS: Readonly<Record<keyof DataCounts, string>> = {
  games: "game",
  days: "streak day",
  clubs: "club",
  challenges: "challenge",
  answers: "practice answer",
  rooms: "shared room",
};

function describeData({ holdings }: Me, { id }: Player): string {
  const names = Object.keys(NOUNS) as (keyof DataCounts)[];
  const parts = [
    ...names.map((name) => [holdings[name], NOUNS[name]] as const),
    [movesWaitingFor(id), "unsent move"] as const,
  ];
  return formatList(
    parts.filter(([count]) => count > 0).map(([count, noun]) => pluralise(count, noun)),
  );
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
    toast(`This device now plays as ${isolateBidi(to.name)}.`);
  }
  const held = describeData(me, from);
  const otherDevices = me.devices.length - 1;
  return (
    <Dialog title="Sign in?" onClose={onClose}>
      <p>
        This device will play as <Name name={to.name} avatar={to.avatar} />. Go on only if that is
        you.
      </p>
      {held === "" ? (
        <ActionButton className="primary" action={() => accept(false)}>
          Sign in
        </ActionButton>
      ) : (
        <>
          <p>
            Here, <Name name={from.name} avatar={from.avatar} /> has {held}. Merging brings all of
            that along, for good.
          </p>
          <p className="muted">
            {me.holdings.games > 0 &&
              "Where both began the same daily, the one begun first counts. Where both played one seed alone, only the later can be opened."}
            {otherDevices > 0 &&
              ` Their ${pluralise(otherDevices, "other device")} will come along too.`}
            {me.recoveryKeyMadeAt !== null && " Their own recovery key will stop working."}
          </p>
          <ActionButton className="primary" action={() => accept(true)}>
            Merge and sign in
          </ActionButton>
          <ActionButton action={() => accept(false)}>Sign in without merging</ActionButton>
        </>
      )}
      <button className="quiet" onClick={onClose}>
        Cancel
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
      <h2>Played here before?</h2>
      <TextForm
        label="A recovery key, or a code from another device"
        button="Continue"
        placeholder="xxxx-xxxx-xxxx"
        clears
        onSubmit={async (text) => setOffer(await offerFor(text))}
      />
      {offer && <SignInDialog offer={offer} onClose={() => setOffer(null)} />}
    </section>
  );
}

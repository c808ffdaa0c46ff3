import { ShieldCheck } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { phrase, say, t } from "@/lib/words/words";
import { siteInfo } from "../_client/site-info";
import { Link } from "../_shell/link";
import { Banner } from "../_ui/banner";
import { rich } from "../_ui/rich";
import styles from "./privacy.module.css";

export const generateMetadata = (): Metadata => ({ title: t("What is stored") });

const KEPT = [
  [
    phrase("Until you delete your data"),
    phrase(
      "Your name, games, moves, times, chat, clubs, challenges and practice answers; when you came to a room and left it; and anything that whoever runs the site has done about you, with any name of yours that they replaced.",
    ),
  ],
  [
    phrase("Until you sign a device out"),
    phrase(
      "Its kind of browser, and when it was last used. A cookie tells the site that the device is yours, and others remember your difficulty and your language.",
    ),
  ],
  [
    phrase("Until you replace it"),
    phrase("Your recovery key, in a form from which it can’t be read back."),
  ],
  [
    phrase("90 days at most"),
    phrase(
      "A report by you or about you, with the name, chat line or time that it is about. It goes as soon as it has been dealt with.",
    ),
  ],
  [
    phrase("30 days after its last use"),
    phrase("A room in which nobody ever moved, and a guest who has left nothing else behind."),
  ],
  [
    phrase("An hour after you leave"),
    phrase("Your network address, to limit abuse. It is never put in the database."),
  ],
] as const;

function Contact({ contact }: { contact: string }): ReactNode {
  if (/^https?:\/\/\S+$/.test(contact)) return <a href={contact}>{contact}</a>;
  if (/^[^\s@:]+@[^\s@]+$/.test(contact)) return <a href={`mailto:${contact}`}>{contact}</a>;
  return contact;
}

export default async function PrivacyPage(): Promise<ReactNode> {
  const { name, contact } = await siteInfo();
  return (
    <main className="page narrow">
      <div className="stack">
        <Banner icon={<ShieldCheck />} title={t("What is stored")} />
        <p>
          {rich(
            "{name} asks for no e-mail address and no password. It has no adverts and no trackers, and a photo of a puzzle never leaves your device.",
            { name: <bdi translate="no">{name}</bdi> },
          )}
        </p>
      </div>
      <dl className={styles.kept}>
        {KEPT.map(([howLong, what]) => (
          <div key={howLong.id}>
            <dt>{say(howLong)}</dt>
            <dd>{say(what)}</dd>
          </div>
        ))}
      </dl>
      <section className="stack">
        <h2>{t("Who sees it")}</h2>
        <p>
          {t(
            "Anyone can see your name and time on a daily leaderboard. Those in a room or a club with you see what you do there. Whoever runs the site can see all of it, and can sign a device in as you. Their backups and their web server’s own logs may be kept for longer, but restoring a backup doesn’t bring back a player who has been deleted.",
          )}
        </p>
      </section>
      <section className="stack">
        <h2>{t("It is yours")}</h2>
        <p>
          {rich(
            "You can <link>export or delete your data</link> at any time. Your moves in games with others then stay, under no name.",
            { link: (text) => <Link href="/me">{text}</Link> },
          )}
        </p>
        {contact && (
          <p>
            {t("To reach whoever runs this site:")} <Contact contact={contact} />
          </p>
        )}
      </section>
    </main>
  );
}

import { CalendarDays, Flag, Users } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { RoomKey } from "@/lib/room/key";
import type { InRoom } from "../_play/context";
import { Link } from "../_site/link";
import { JoinForm } from "./join-form";
import styles from "./room.module.css";
import { GenerateForm } from "./seed-form";

const WAYS = [
  { href: "/race", icon: <Flag />, name: "Race a friend", detail: "One puzzle, a board each" },
  { href: "/coop", icon: <Users />, name: "Solve together", detail: "One shared grid" },
  {
    href: "/daily",
    icon: <CalendarDays />,
    name: "Today’s puzzles",
    detail: "One try, on the leaderboard",
  },
];

const Choices = memo(function Choices({ roomKey }: { roomKey: RoomKey }): ReactNode {
  return (
    <>
      <JoinForm />
      <GenerateForm roomKey={roomKey} />
      <ul className={styles.ways}>
        {WAYS.map(({ href, icon, name, detail }) => (
          <li key={href}>
            <Link href={href}>
              {icon}
              <b>{name}</b>
              <span className="muted">{detail}</span>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
});

export const SoloSide = ({ context }: InRoom): ReactNode => <Choices roomKey={context.roomKey} />;

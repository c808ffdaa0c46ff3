import type { ReactNode } from "react";
import type { RoomProps } from "@/app/_play/context";
import { teamProfile } from "@/app/_text/teams";
import { Select } from "@/app/_ui/fields";
import { colourOf, MemberName, Name } from "@/app/_ui/name";
import { playersIn, teamNumbers, hasFixedTeam } from "@/lib/room/race/teams";
import { isFinal, memberOf, type Member } from "@/lib/room/room";
import { labelOf } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { CommandButton } from "../command-button";
import styles from "./teams.module.css";

function TeamSelect({ context, member }: RoomProps & { member: Member }): ReactNode {
  const { connection, visible } = context;
  const teams = teamNumbers(visible.room.options.teams);
  return (
    <Select
      label={t("Team for {name}", { name: labelOf(visible, member.id) })}
      hideLabel
      options={Object.fromEntries(
        teams.map((team) => [
          String(team),
          teamProfile(team).avatar + " " + teamProfile(team).name,
        ]),
      )}
      value={String(member.team)}
      onChange={(team) =>
        void connection.send({ type: "team", member: member.id, team: Number(team) })
      }
    />
  );
}

/** A lobby's teams. The host moves people, and players may choose. */
export function Teams({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const { room } = visible;
  const me = memberOf(room, visible.me);
  const isHost = room.host === visible.me;
  const mayChoose =
    me?.role === "player" && !isHost && !room.options.hostDecides && !hasFixedTeam(room, me);
  const teams = teamNumbers(room.options.teams).filter(
    (team) => !isFinal(room) || playersIn(room, team).length > 0,
  );
  return (
    <>
      <ul className={styles.teams} aria-label={t("Teams")}>
        {teams.map((team) => {
          const profile = teamProfile(team);
          return (
            <li key={team} data-seat={colourOf(profile.seat)} aria-current={me?.team === team}>
              <h3>
                <Name {...profile} />
              </h3>
              {playersIn(room, team).map((member) => (
                <div key={member.id} className={styles.member}>
                  <MemberName visible={visible} id={member.id} />
                  {isHost && !hasFixedTeam(room, member) && (
                    <TeamSelect context={context} member={member} />
                  )}
                </div>
              ))}
              {mayChoose && me.team !== team && (
                <CommandButton
                  context={context}
                  command={{ type: "team", member: me.id, team }}
                  aria-label={t("Join the {team}", { team: profile.name })}
                >
                  {t("Join in")}
                </CommandButton>
              )}
            </li>
          );
        })}
      </ul>
      {isHost && !room.members.some((each) => hasFixedTeam(room, each)) && (
        <CommandButton context={context} command={{ type: "level" }}>
          {t("Deal balanced teams")}
        </CommandButton>
      )}
    </>
  );
}

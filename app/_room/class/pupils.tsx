import { Lightbulb } from "lucide-react";
import { loadPart } from "#catalogue";
import { type ReactNode, use, useState } from "react";
import { useApi } from "@/app/_client/use-api";
import type { RoomProps } from "@/app/_play/context";
import { techniqueTitle } from "@/app/_text/step-words";
import { Dialog } from "@/app/_ui/dialog";
import { MemberName } from "@/app/_ui/name";
import { StepBoard } from "@/app/_widgets/step-board";
import { StepText } from "@/app/_widgets/step-text";
import { formatTime } from "@/lib/basics/time";
import type { Pupils as PupilBoards } from "@/lib/protocol/http";
import { formatKey } from "@/lib/links/key";
import { isConnected } from "@/lib/room/members/presence";
import { humansAmong } from "@/lib/room/race/computers";
import { memberOf, playersOf, type Member, type PlayerId } from "@/lib/room/room";
import { labelOf } from "@/lib/room/view/visible-room";
import { candidatesOf } from "@/lib/sudoku/candidates";
import { fromLine } from "@/lib/sudoku/grid";
import { formatDetails } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import { CommandButton } from "../command-button";
import { resultOf } from "../race/track";
import styles from "./class.module.css";
import { ClassGoal } from "./goal";

const REFRESH_MS = 3000;

type Pupil = PupilBoards["pupils"][number];

function troubleOf({ mistakes, isStuck, idleMs, step }: Pupil): string {
  return formatDetails([
    isStuck && t("no move for {time}", { time: formatTime(idleMs) }),
    mistakes.length > 0 &&
      t("{count, plural, one {# wrong digit} other {# wrong digits}}", { count: mistakes.length }),
    step && techniqueTitle(step.techniqueId),
  ]);
}

function SendHint({ context, id }: RoomProps & { id: PlayerId }): ReactNode {
  const { visible } = context;
  const isWaiting = memberOf(visible.room, id)?.sentHint === "unopened";
  return (
    <CommandButton
      context={context}
      command={{ type: "send-hint", member: id }}
      disabled={isWaiting}
      aria-label={t("Send {name} a hint", { name: labelOf(visible, id) })}
    >
      <Lightbulb /> {t("Hint")}
    </CommandButton>
  );
}

function PupilsBoard({ context, pupil }: RoomProps & { pupil: Pupil }): ReactNode {
  const { rules } = context.visible.room;
  const [givens, grid] = [fromLine(pupil.givens), fromLine(pupil.grid)];
  const cells = grid.map((digit, cell) => ({
    digit,
    given: givens[cell] !== 0,
    corner: pupil.notes[cell],
    flag: pupil.mistakes.includes(cell) ? ("mistake" as const) : undefined,
  }));
  return (
    <div className={`stack ${styles.board}`}>
      <StepBoard
        label={labelOf(context.visible, pupil.id)}
        cells={cells}
        rules={rules}
        shown={pupil.step ? { step: pupil.step, candidates: candidatesOf(grid, rules) } : undefined}
      />
      <p>
        {pupil.step ? <StepText step={pupil.step} grid={grid} rules={rules} /> : troubleOf(pupil)}
      </p>
      <SendHint context={context} id={pupil.id} />
    </div>
  );
}

/** The teacher's own view of a running round: who needs help comes first. It is never on the big screen. */
export function Pupils({ context }: RoomProps): ReactNode {
  const words = loadPart("steps");
  if (words) use(words);
  const { roomKey, visible } = context;
  const { room } = visible;
  const { data } = useApi(
    "GET /api/pupils",
    { room: formatKey(roomKey) },
    { refreshInterval: REFRESH_MS },
  );
  const [opened, setOpened] = useState<PlayerId | null>(null);
  const boards = new Map(
    data?.round === room.round ? data.pupils.map((each) => [each.id, each]) : [],
  );
  const boardOfPupil = ({ id, finish }: Member): Pupil | undefined =>
    finish ? undefined : boards.get(id);
  const urgencyOf = (member: Member): number => {
    const pupil = boardOfPupil(member);
    return pupil ? 1 + Number(pupil.isStuck || pupil.mistakes.length > 0) : 0;
  };
  const shown = opened === null ? undefined : boards.get(opened);
  return (
    <section className="card stack" aria-label={t("Your class")}>
      <ClassGoal visible={visible} />
      <ul className={styles.pupils}>
        {humansAmong(playersOf(room))
          .sort((a, b) => urgencyOf(b) - urgencyOf(a))
          .map((member) => {
            const { id, seat } = member;
            const pupil = boardOfPupil(member);
            return (
              <li key={id} data-stuck={urgencyOf(member) > 1 || undefined}>
                <button className="quiet" disabled={!pupil} onClick={() => setOpened(id)}>
                  <MemberName visible={visible} id={id} seat={seat} />
                  <span className="number">{resultOf(visible, member)}</span>
                  <small>
                    {formatDetails([
                      !isConnected(member) && t("offline"),
                      pupil && troubleOf(pupil),
                      member.helped && t("with help"),
                    ])}
                  </small>
                </button>
                {pupil && <SendHint context={context} id={id} />}
              </li>
            );
          })}
      </ul>
      {shown && (
        <Dialog title={labelOf(visible, shown.id)} onClose={() => setOpened(null)}>
          <PupilsBoard context={context} pupil={shown} />
        </Dialog>
      )}
    </section>
  );
}

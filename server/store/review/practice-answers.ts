import type { Learning } from "@/lib/protocol/http";
import type { PlayerId } from "@/lib/room/room";
import {
  EXAMPLE_SEED,
  STREAK_TO_MASTER,
  type TechniqueId,
  TECHNIQUES,
} from "@/lib/sudoku/technique";
import type { Database } from "../db/database";
import { belongingTo } from "../players/aliases";

type Progress = Learning["techniques"][number];

/** `answers` are oldest first. Once mastered, a technique stays so. */
function progressOf(
  technique: TechniqueId,
  answers: readonly { technique: string; right: boolean }[],
): Progress {
  let [run, mastered] = [0, false];
  for (const { right } of answers.filter((each) => each.technique === technique)) {
    run = right ? run + 1 : 0;
    mastered ||= run >= STREAK_TO_MASTER;
  }
  return { technique, run, mastered };
}

export class PracticeAnswers {
  constructor(private readonly database: Database) {}

  async of(player: PlayerId): Promise<Progress[]> {
    const answers = await this.#answersBy(player);
    return TECHNIQUES.filter((id) => answers.some(({ technique }) => technique === id)).map((id) =>
      progressOf(id, answers),
    );
  }

  async saveAnswer(
    playerId: PlayerId,
    technique: TechniqueId,
    seed: string,
    right: boolean,
  ): Promise<Progress> {
    const { prisma } = this.database;
    const key = { playerId, technique, seed };
    if (seed !== EXAMPLE_SEED)
      await prisma.answer.upsert({
        where: { playerId_technique_seed: key },
        create: { ...key, right, answeredAt: new Date(this.database.now()) },
        update: { seed },
      });
    return progressOf(technique, await this.#answersBy(playerId, technique));
  }

  async #answersBy(
    player: PlayerId,
    technique?: TechniqueId,
  ): Promise<{ technique: string; right: boolean }[]> {
    const { prisma } = this.database;
    return prisma.answer.findMany({
      where: { ...(await belongingTo(prisma, player)), technique },
      orderBy: { answeredAt: "asc" },
      select: { technique: true, right: true },
    });
  }
}

import { type TechniqueId, TECHNIQUES } from "../sudoku/technique";
import { LADDER, type Technique } from "./ladder";
import type { Finder } from "./position";
import { alsXyWing, alsXz } from "./techniques/almost-locked-sets";
import { emptyRectangle } from "./techniques/empty-rectangle";
import { finnedFish } from "./techniques/finned-fish";
import { forcingChain } from "./techniques/forcing";
import { discontinuousLoop, groupedChain } from "./techniques/grouped-chains";
import { hiddenRectangle, incompleteRectangle } from "./techniques/uniqueness";

const master = (id: TechniqueId, rating: number, find: Finder): Technique => ({
  difficulty: "master",
  id,
  rating,
  find,
});

/** The grader doesn't use these, so adding one changes no puzzle's difficulty or rating. */
const FOR_HINTS: readonly Technique[] = [
  master("empty-rectangle", 45, emptyRectangle),
  master("finned-x-wing", 45, finnedFish(2)),
  master("hidden-rectangle", 48, hiddenRectangle),
  master("incomplete-rectangle", 48, incompleteRectangle),
  master("finned-swordfish", 50, finnedFish(3)),
  master("finned-jellyfish", 56, finnedFish(4)),
  master("discontinuous-loop", 71, discontinuousLoop),
  master("grouped-chain", 75, groupedChain),
  master("als-xz", 77, alsXz),
  master("als-xy-wing", 80, alsXyWing),
  master("forcing-chain", 85, forcingChain),
];

const isMaster = ({ difficulty }: Technique): boolean => difficulty === "master";

/** Every technique, in the order that hints try them. */
export const FULL_LADDER: readonly Technique[] = [
  ...LADDER.filter((technique) => !isMaster(technique)),
  ...[...LADDER.filter(isMaster), ...FOR_HINTS].sort(
    (a, b) => TECHNIQUES.indexOf(a.id) - TECHNIQUES.indexOf(b.id),
  ),
];

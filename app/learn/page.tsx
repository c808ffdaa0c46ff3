import { GraduationCap } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { say, t } from "@/lib/words/words";
import { linkPreview } from "../_shell/link-preview";
import { Banner } from "../_ui/banner";
import { CHAPTERS } from "./lessons";
import { TechniqueList } from "./technique-list";

export const generateMetadata = (): Promise<Metadata> =>
  linkPreview(
    t("Learn sudoku"),
    t("Every technique, from the first single to chains, with practice."),
  );

export default function LearnPage(): ReactNode {
  return (
    <main className="page narrow">
      <Banner icon={<GraduationCap />} title={t("Learn")} />
      <TechniqueList chapters={CHAPTERS.map(([title, first]) => [say(title), first])} />
    </main>
  );
}

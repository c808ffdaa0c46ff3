import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { capitalised } from "@/lib/basics/prose";
import { isTechnique, TECHNIQUE_NAMES } from "@/lib/sudoku/technique";
import { unfurled } from "../../_site/unfurl";
import { LESSONS } from "../lessons";
import { Classroom } from "./classroom";

interface Props {
  readonly params: Promise<{ technique: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { technique } = await params;
  return isTechnique(technique)
    ? unfurled(capitalised(TECHNIQUE_NAMES[technique]), LESSONS[technique].idea)
    : {};
}

export default async function LessonPage({ params }: Props): Promise<ReactNode> {
  const { technique } = await params;
  if (!isTechnique(technique)) notFound();
  return <Classroom key={technique} technique={technique} text={LESSONS[technique]} />;
}

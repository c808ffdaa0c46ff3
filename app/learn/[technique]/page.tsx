import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { isTechnique, techniqueName } from "@/lib/sudoku/technique";
import { linkPreview } from "../../_shell/link-preview";
import { lessonOn } from "../lessons";
import { TechniqueLesson } from "./technique-lesson";

interface Props {
  readonly params: Promise<{ technique: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { technique } = await params;
  return isTechnique(technique)
    ? linkPreview(capitalise(techniqueName(technique)), lessonOn(technique).idea)
    : {};
}

export default async function LessonPage({ params }: Props): Promise<ReactNode> {
  const { technique } = await params;
  if (!isTechnique(technique)) notFound();
  return <TechniqueLesson key={technique} technique={technique} text={lessonOn(technique)} />;
}

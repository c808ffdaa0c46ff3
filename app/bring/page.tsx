import type { Metadata } from "next";
import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { Bring } from "./bring";

export const generateMetadata = (): Metadata => ({ title: t("Bring a puzzle") });

export default function BringPage(): ReactNode {
  return <Bring />;
}

import { KeyRound } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { Banner } from "../_ui/banner";
import { MyData } from "./my-data";

export const generateMetadata = (): Metadata => ({ title: t("Devices and data") });

export default function MePage(): ReactNode {
  return (
    <main className="page narrow">
      <Banner icon={<KeyRound />} title={t("Devices and data")} />
      <MyData />
    </main>
  );
}

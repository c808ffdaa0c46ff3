import { KeyRound } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Banner } from "../_ui/banner";
import { MyData } from "./my-data";

export const metadata: Metadata = { title: "Devices and data" };

export default function MePage(): ReactNode {
  return (
    <main className="page narrow">
      <Banner icon={<KeyRound />} title="Devices and data" />
      <MyData />
    </main>
  );
}

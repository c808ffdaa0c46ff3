import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyData } from "./my-data";

export const metadata: Metadata = { title: "Devices and data" };

export default function MePage(): ReactNode {
  return (
    <main className="page narrow">
      <h1 className="screen-only">Devices and data</h1>
      <MyData />
    </main>
  );
}

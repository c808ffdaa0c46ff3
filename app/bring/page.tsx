import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Bring } from "./bring";

export const metadata: Metadata = { title: "Bring a puzzle" };

export default function BringPage(): ReactNode {
  return <Bring />;
}

import type { ReactNode } from "react";
import { DemoRace } from "./_home/demo-race";
import { Home } from "./_home/home";

export default function HomePage(): ReactNode {
  return <Home demo={<DemoRace />} />;
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Door } from "./door";

export const metadata: Metadata = { title: "Operator", robots: { index: false } };

export default function OperatorPage(): ReactNode {
  return (
    <main className="page">
      <Door />
    </main>
  );
}

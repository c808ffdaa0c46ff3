import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OperatorSignIn } from "./sign-in";

export const metadata: Metadata = { title: "Operator", robots: { index: false } };

export default function OperatorPage(): ReactNode {
  return (
    <main className="page">
      <OperatorSignIn />
    </main>
  );
}

import type { ReactNode } from "react";
import { encode } from "uqr";
import { t } from "@/lib/words/words";

export const qrSquaresOf = (text: string): boolean[][] => encode(text, { border: 2 }).data;

/** Black on white in every theme, as scanners like it. */
export function QrCode({ text, size }: { text: string; size: number | string }): ReactNode {
  const data = qrSquaresOf(text);
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg
      role="img"
      aria-label={t("QR code of the link")}
      style={{ width: size, height: size }}
      viewBox={`0 0 ${data.length} ${data.length}`}
      shapeRendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

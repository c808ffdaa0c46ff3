import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useMemo,
  useRef,
  useState,
} from "react";
import { type Corners, isConvex, type Point } from "@/lib/photo/geometry";
import { t } from "@/lib/words/words";
import { gestureOf } from "../../_board/keys";
import { dataUrlOf } from "./decode";
import styles from "./photo.module.css";
import { type Original, readPhotoInWorker } from "./reading";

/** An arrow key moves a corner by this share of the picture. */
const KEY_STEP = 0.01;

function middleOf(width: number, height: number): Corners {
  const reach = 0.35 * Math.min(width, height);
  const at = (right: number, down: number): Point => ({
    x: width / 2 + right * reach,
    y: height / 2 + down * reach,
  });
  return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
}

/** In the order that goes clockwise round them, however they were dragged. */
function clockwise(corners: Corners): Corners {
  const middle = corners.reduce((sum, { x, y }) => ({ x: sum.x + x / 4, y: sum.y + y / 4 }), {
    x: 0,
    y: 0,
  });
  const bearing = ({ x, y }: Point): number => Math.atan2(y - middle.y, x - middle.x);
  const [first, second, third, fourth] = corners.toSorted((a, b) => bearing(a) - bearing(b));
  return [first, second, third, fourth];
}

export function CornerPicker({ original }: { original: Original }): ReactNode {
  const { pixels } = original;
  const { width, height } = pixels;
  const source = useMemo(() => dataUrlOf(pixels), [pixels]);
  const picture = useRef<HTMLImageElement>(null);
  const [corners, setCorners] = useState(original.corners ?? middleOf(width, height));

  function place(index: number, { x, y }: Point): void {
    const within = { x: Math.min(width, Math.max(0, x)), y: Math.min(height, Math.max(0, y)) };
    const [first, second, third, fourth] = corners.with(index, within);
    setCorners([first, second, third, fourth]);
  }
  function drag(index: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const box = picture.current?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    const scale = width / box.width;
    place(index, { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale });
  }
  function nudge(index: number, event: KeyboardEvent): void {
    const gesture = gestureOf(event.nativeEvent);
    if (gesture?.type !== "move") return;
    event.preventDefault();
    const step = KEY_STEP * Math.max(width, height);
    const { x, y } = corners[index];
    place(index, { x: x + gesture.columns * step, y: y + gesture.rows * step });
  }

  const outline = clockwise(corners);
  return (
    <>
      <div className={styles.outliner} style={{ maxWidth: `${(50 * width) / height}svh` }}>
        <img ref={picture} src={source} alt={t("Your picture")} width={width} height={height} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
          <polygon points={outline.map(({ x, y }) => `${x},${y}`).join(" ")} />
        </svg>
        {corners.map(({ x, y }, index) => (
          <button
            key={index}
            aria-label={t("Corner {index}: drag it, or use the arrow keys", { index: index + 1 })}
            style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
            onPointerDown={({ currentTarget, pointerId }) =>
              currentTarget.setPointerCapture(pointerId)
            }
            onPointerMove={(event) => drag(index, event)}
            onKeyDown={(event) => nudge(index, event)}
          />
        ))}
      </div>
      <button
        className="primary"
        disabled={!isConvex(outline)}
        onClick={() => void readPhotoInWorker(pixels, outline)}
      >
        {t("Read this grid")}
      </button>
    </>
  );
}

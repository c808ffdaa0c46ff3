import { Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { t } from "@/lib/words/words";
import { Select } from "./fields";
import styles from "./ui.module.css";

interface PlaybackProps {
  readonly position: number;
  readonly length: number;
  /** How far one step goes, and one second at speed 1. */
  readonly stride: number;
  readonly speeds: readonly number[];
  readonly positionText: string;
  readonly onSeek: (position: number) => void;
}

const FRAME_MS = 40;

/** Play, pause, step, scrub and speed, for anything that unfolds. Positions may be fractions. */
export function Playback({
  position,
  length,
  stride,
  speeds,
  positionText,
  onSeek,
}: PlaybackProps): ReactNode {
  const [wantsPlay, setWantsPlay] = useState(false);
  const [speed, setSpeed] = useState(String(speeds[1]));
  const isPlaying = wantsPlay && position < length;
  const advance = useEffectEvent(() =>
    onSeek(Math.min(length, position + (stride * Number(speed) * FRAME_MS) / 1000)),
  );
  useEffect(() => {
    const timer = isPlaying ? setInterval(advance, FRAME_MS) : undefined;
    return () => clearInterval(timer);
  }, [isPlaying]);

  const seek = (to: number): void => {
    setWantsPlay(false);
    onSeek(Math.max(0, Math.min(length, Math.floor(to))));
  };
  const toggle = (): void => {
    if (position >= length) onSeek(0);
    setWantsPlay(!isPlaying);
  };
  return (
    <div className={styles.playback} dir="ltr" data-repeats>
      <div className="row tight">
        <input
          type="range"
          aria-label={t("Position")}
          aria-valuetext={positionText}
          min={0}
          max={length}
          value={Math.floor(position)}
          onChange={({ target }) => seek(Number(target.value))}
        />
        <span className="muted">{positionText}</span>
      </div>
      <div className="row tight">
        <button aria-label={t("Step back")} onClick={() => seek(position - stride)}>
          <SkipBack />
        </button>
        <button
          className="primary"
          aria-label={isPlaying ? t("Pause") : t("playback|Play")}
          onClick={toggle}
        >
          {isPlaying ? <Pause /> : <Play />}
        </button>
        <button aria-label={t("Step forward")} onClick={() => seek(position + stride)}>
          <SkipForward />
        </button>
        <Select
          label={t("Speed")}
          hideLabel
          options={Object.fromEntries(
            speeds.map((each) => [String(each), t("{speed}× speed", { speed: each })]),
          )}
          value={speed}
          onChange={setSpeed}
        />
      </div>
    </div>
  );
}

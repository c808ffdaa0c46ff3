import { useEffect } from "react";
import { storedSettings, useSettings } from "./settings";

interface Cue {
  /** Pitches, one after another. */
  readonly notes: readonly number[];
  readonly secondsApart?: number;
  /** Milliseconds of buzz and of quiet in turn, for what happens to this player. */
  readonly tap?: readonly number[];
}

const CUES = {
  join: { notes: [587, 784] },
  tick: { notes: [523], tap: [15] },
  go: { notes: [1047], tap: [60] },
  house: { notes: [784, 988], secondsApart: 0.06, tap: [15] },
  digit: { notes: [784, 988, 1175], secondsApart: 0.06, tap: [15, 40, 15] },
  overtake: { notes: [440, 880], secondsApart: 0.05, tap: [25] },
  /** Somebody else's. */
  finish: { notes: [659, 880] },
  solve: { notes: [523, 659, 784, 1047], tap: [30, 50, 30, 50, 80] },
  /** Third or second place on a podium. */
  medal: { notes: [392, 392, 587] },
  win: { notes: [784, 784, 784, 1047, 1319, 1568], secondsApart: 0.12, tap: [80, 60, 160] },
} satisfies Record<string, Cue>;
export type Moment = keyof typeof CUES;

const NOTE_SECONDS = 0.2;
const LOUDNESS = 0.12;

let audio: AudioContext | undefined;

function enableAudio(): void {
  if (audio?.state !== "running") void (audio ??= new AudioContext()).resume();
}

/** Browsers let a page make sounds only after a tap or a key. */
export function useAudio(): void {
  const { sounds } = useSettings();
  useEffect(() => {
    if (!sounds) return;
    const leaving = new AbortController();
    for (const type of ["click", "keyup"])
      addEventListener(type, enableAudio, { signal: leaving.signal });
    // The tap that led here counts too, in most browsers.
    if ("userActivation" in navigator && navigator.userActivation.hasBeenActive) enableAudio();
    return () => leaving.abort();
  }, [sounds]);
}

/** Plays a moment's sound and tap, if sound is on. Returns the function that cancels them. */
export function cue(moment: Moment, inMs = 0): () => void {
  if (audio?.state !== "running" || !storedSettings().sounds) return () => undefined;
  const { notes, secondsApart = 0.1, tap }: Cue = CUES[moment];
  const volume = new GainNode(audio, { gain: 0 });
  volume.connect(audio.destination);
  for (const [index, frequency] of notes.entries()) {
    // The audio clock does the delay, since timers run late in the background.
    const start = audio.currentTime + inMs / 1000 + index * secondsApart;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    volume.gain.setValueAtTime(LOUDNESS, start).setTargetAtTime(0, start + 0.02, NOTE_SECONDS / 5);
    note.connect(volume);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
  const tapping =
    tap && "vibrate" in navigator ? setTimeout(() => navigator.vibrate(tap), inMs) : undefined;
  return () => {
    volume.disconnect();
    clearTimeout(tapping);
  };
}

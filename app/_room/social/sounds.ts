/* Brief sounds and the tab's title, for those who are looking elsewhere. */

/** Each note is when it starts, in seconds, and its pitch. */
const SOUNDS = {
  join: [
    [0, 587],
    [0.08, 784],
  ],
  tick: [[0, 523]],
  go: [[0, 1047]],
  overtake: [[0, 880]],
  finish: [
    [0, 659],
    [0.1, 880],
  ],
  win: [
    [0, 523],
    [0.1, 659],
    [0.2, 784],
    [0.3, 1047],
  ],
} as const;
export type Sound = keyof typeof SOUNDS;

const NOTE_SECONDS = 0.2;
const LOUDNESS = 0.12;

let audio: AudioContext | undefined;

/** Browsers let a page make sounds only after a tap or a key. */
export function enableAudio(): void {
  void (audio ??= new AudioContext()).resume();
}

/** The audio clock does the delay, since timers run late in the background. Returns the function that cancels it. */
export function playSound(sound: Sound, inMs = 0): () => void {
  if (audio?.state !== "running") return () => undefined;
  const volume = new GainNode(audio, { gain: 0 });
  volume.connect(audio.destination);
  for (const [offset, frequency] of SOUNDS[sound]) {
    const start = audio.currentTime + inMs / 1000 + offset;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    volume.gain.setValueAtTime(LOUDNESS, start).setTargetAtTime(0, start + 0.02, NOTE_SECONDS / 5);
    note.connect(volume);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
  return () => volume.disconnect();
}

let usualTitle: string | null = null;

export function restoreTitle(): void {
  if (usualTitle !== null) document.title = usualTitle;
  usualTitle = null;
}

export function showInTitle(text: string): void {
  if (!document.hidden) return;
  usualTitle ??= document.title;
  document.title = `${text} · ${usualTitle}`;
}

// The playback controls of a replay.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { grouped } from "../../lib/base/numbers.ts";
import { useKeys } from "../base/focus.ts";

/** Milliseconds per step. */
export const SPEEDS = { Slow: 2400, Normal: 1100, Fast: 400, Fastest: 100 };
const ICONS = {
  start: "M5 4h3v16H5zM20 4v16L9 12z",
  back: "M16 4v16L6 12z",
  play: "M7 3v18l14-9z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  next: "M8 4v16l10-8z",
  end: "M16 4h3v16h-3zM4 4v16l11-8z",
};

interface TransportProps {
  /** From 0, before the first step, to `last`. */
  step: number;
  last: number;
  /** What a step is: "Roll" or "Turn". */
  noun: string;
  inFront: boolean;
  onStep(this: void, step: number): void;
}

export function Speed({ pause, onPause }: { pause: number; onPause(this: void, pause: number): void }): JSX.Element {
  return (
    <select aria-label="Speed" value={pause} onChange={({ currentTarget }) => onPause(Number(currentTarget.value))}>
      {Object.entries(SPEEDS).map(([name, milliseconds]) => (
        <option key={name} value={milliseconds}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** Steps, plays or drags through a replay. */
export function Transport({ step, last, noun, inFront, onStep }: TransportProps): JSX.Element {
  const [wantsToPlay, setPlaying] = useState(false);
  const [pause, setPause] = useState(SPEEDS.Normal);
  const playing = wantsToPlay && inFront && step < last;
  useEffect(() => {
    if (!playing) return setPlaying(false);
    const timer = setTimeout(() => onStep(step + 1), pause);
    return () => clearTimeout(timer);
  }, [playing, step, pause]);

  const jump = (to: number) => (): void => {
    setPlaying(false);
    onStep(Math.max(0, Math.min(last, to)));
  };
  const toggle = (): void => {
    if (!playing) onStep(step < last ? step + 1 : 0);
    setPlaying(!playing);
  };
  const [start, back, next, end] = [0, step - 1, step + 1, last].map(jump);
  useKeys(inFront, { s: start, ArrowLeft: back, b: back, p: toggle, " ": toggle, ArrowRight: next, n: next, e: end });

  // `aria-disabled`, since a `disabled` button would lose the keyboard's focus at either end of the replay.
  const button = (icon: keyof typeof ICONS, label: string, key: string, act: () => void, idle = false): JSX.Element => (
    <button
      type="button"
      class={act === toggle ? "icon primary" : "icon"}
      aria-label={label}
      title={`${label} (${key})`}
      aria-disabled={idle}
      onClick={act}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
  const where = `${noun} ${grouped(step)} of ${grouped(last)}`;
  return (
    <div class="transport card" role="group" aria-label="Replay">
      <div class="transport-buttons">
        {button("start", "To the start", "S", start, step === 0)}
        {button("back", "Back", "←", back, step === 0)}
        {playing ? button("pause", "Pause", "P", toggle) : button("play", "Play on", "P", toggle)}
        {button("next", "Next", "→", next, step === last)}
        {button("end", "To the end", "E", end, step === last)}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={noun}
        aria-valuetext={where}
        onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber)()}
      />
      <span class="transport-place">{where}</span>
      <Speed pause={pause} onPause={setPause} />
    </div>
  );
}

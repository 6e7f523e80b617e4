/** Every sound is made on the spot from tones and noise, so there is nothing to download. */

import { type SwitchName, settings } from "./settings/settings";

export interface Speaker {
  /** A struck note, by its distance in semitones from the A of 440 Hz. */
  note(semitones: number, at: number, length: number, loudness?: number): void;
  /** Card on card, or on cloth: noise round a pitch. */
  swish(pitch: number, at: number, length: number, loudness: number): void;
}

const tune =
  (notes: number[], step: number, length: number) =>
  (speaker: Speaker): void => {
    for (const [at, note] of notes.entries()) speaker.note(note, at * step, length);
  };

export const SOUNDS = {
  soundDeal: (speaker) => {
    for (let card = 0; card < 12; card++)
      speaker.swish(2600 + (card % 3) * 500, card * 0.1, 0.06, 0.5);
  },
  soundCard: (speaker) => {
    speaker.swish(1900, 0, 0.07, 0.9);
    speaker.note(-22, 0.02, 0.07, 0.3);
  },
  soundTrick: (speaker) => {
    speaker.swish(900, 0, 0.26, 0.7);
    speaker.swish(1400, 0.16, 0.08, 0.6);
  },
  soundTurn: tune([7, 12], 0.11, 0.5),
  soundLowTime: tune([14, 14, 14], 0.2, 0.1),
  soundInvitation: tune([7, 3, 7, 3], 0.24, 0.7),
  soundChat: tune([19], 0, 0.18),
  soundCoup: tune([-2, 3, 7, 10, 15], 0.07, 0.6),
  soundEnd: tune([3, 7, 10, 7, 10, 15], 0.17, 1.1),
} satisfies Partial<Record<SwitchName, (speaker: Speaker) => void>>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

function speakerOf(context: AudioContext, volume: number): Speaker {
  const sound = (
    source: AudioScheduledSourceNode,
    last: AudioNode,
    at: number,
    length: number,
    peak: number,
  ) => {
    const [start, envelope] = [context.currentTime + at, context.createGain()];
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(peak * volume, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    last.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  };
  return {
    note(semitones, at, length, loudness = 0.28) {
      for (const overtone of [1, 3]) {
        const tone = new OscillatorNode(context, {
          frequency: overtone * 440 * 2 ** (semitones / 12),
        });
        sound(tone, tone, at, length / overtone, loudness / overtone ** 2);
      }
    },
    swish(pitch, at, length, loudness) {
      const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
      buffer.copyToChannel(
        Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
        0,
      );
      const noise = new AudioBufferSourceNode(context, { buffer });
      const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
      sound(noise, noise.connect(filter), at, length, loudness);
    },
  };
}

export function sounding(make: (speaker: Speaker) => void): void {
  const { volume } = settings.peek();
  // A sleeping context would save its sounds up, and let them all out at once.
  if (audio?.state === "running" && volume > 0) make(speakerOf(audio, (volume / 100) ** 2));
}

/** Whatever its switch says, as for a preview. */
export const sound = (name: Sound): void => sounding(SOUNDS[name]);

export function play(name: Sound): void {
  if (!settings.peek().mute && settings.peek()[name]) sound(name);
}

/** Browsers allow sound only after a touch or a key, and phones withdraw it after a call. */
export async function wakeSound(): Promise<void> {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
}

export function wakeSoundOnTouch(): void {
  for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, wakeSound, true);
}

import { useSettings } from "./settings";

/** Each sound is a few notes of one pentatonic scale, in hertz. */
const TUNES = {
  take: [392],
  place: [262],
  card: [440, 523],
  cube: [523, 659, 784],
  count: [659],
  refuse: [196, 165],
  turn: [587, 784],
  over: [392, 523, 659, 784, 1047],
};

let audio: AudioContext | undefined;

// Browsers let a page start its sound only in answer to a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  window.addEventListener(gesture, () => {
    if (!useSettings.getState().sound) return;
    // Opening the sound device is slow, so it waits until the first tap has been drawn.
    if (!audio) requestAnimationFrame(() => setTimeout(() => (audio ??= new AudioContext())));
    else if (audio.state !== "running") void audio.resume();
  });
}

export function playSound(name: keyof typeof TUNES) {
  if (audio?.state !== "running" || !useSettings.getState().sound) return;
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * 0.09;
    const note = new OscillatorNode(audio, { type: "sine", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.09, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}

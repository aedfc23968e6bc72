// Short, soft sounds, made from nothing but a few tones and a little noise.

const LOUDEST = 0.16;

// Each note: when it starts and how long it lasts, in seconds, its pitch at each end, and its share
// of the loudest. One with no pitch is a brush of noise.
const SOUNDS = {
  card: [{ at: 0, lasts: 0.11, loud: 0.55 }, { at: 0.08, lasts: 0.05, from: 210, to: 140, loud: 0.5 }],
  hop: [{ at: 0, lasts: 0.13, from: 330, to: 560, loud: 0.7 }],
  trade: [523, 659, 784].map((pitch, n) => ({ at: n * 0.07, lasts: 0.2, from: pitch, to: pitch, loud: 0.55 })),
  drop: [
    { at: 0, lasts: 0.05, from: 900, to: 700, loud: 0.4 },
    { at: 0.32, lasts: 0.12, from: 520, to: 300, loud: 1 },
    { at: 0.47, lasts: 0.08, from: 440, to: 320, loud: 0.55 },
    { at: 0.57, lasts: 0.06, from: 400, to: 330, loud: 0.3 },
  ],
};

export function createSounds(root, allowed) {
  let audio = null;

  // A browser lets sound begin only inside a tap, and ours begin when the answer to it comes.
  function wake() {
    if (!(allowed() && window.AudioContext)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }

  root.addEventListener("click", wake);
  root.ownerDocument.addEventListener("keydown", wake);

  function play(name) {
    if (!(audio && allowed())) return;
    for (const note of SOUNDS[name] ?? []) sound(audio, note);
  }

  return { play };
}

function sound(audio, { at, lasts, from, to, loud }) {
  const start = audio.currentTime + at;
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(LOUDEST * loud, start + 0.012);
  level.gain.exponentialRampToValueAtTime(0.001, start + lasts);
  level.connect(audio.destination);
  const source = from ? new OscillatorNode(audio) : noise(audio, lasts);
  if (from) {
    source.frequency.setValueAtTime(from, start);
    source.frequency.exponentialRampToValueAtTime(to, start + lasts);
    source.connect(level);
  } else {
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 2400 })).connect(level);
  }
  source.start(start);
  source.stop(start + lasts);
}

function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(audio, { buffer });
}

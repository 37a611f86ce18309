// Plays the game's own samples through Web Audio.

const LOUDEST_SAMPLE = 2 ** 15;

/** @type {AudioContext | undefined} */
let context;

/** A browser lets sound start only in answer to the user, so this is called on each key and click. */
export function wakeSound() {
  context ??= new AudioContext();
  if (context.state !== "running") {
    void context.resume();
  }
}

/**
 * @param {Int16Array} samples
 * @param {number} rate
 */
export function play(samples, rate) {
  // Sounds that waited for a sleeping context would all come at once when it woke.
  if (context?.state !== "running") {
    return;
  }
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / LOUDEST_SAMPLE),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

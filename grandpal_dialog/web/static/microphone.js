const RATE = 16000;
const LONGEST = 115_000;

/** Starts recording. `samples` resolves to 16 kHz PCM once `stop` is called, or the time is up. */
export async function record() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  const stop = () => recorder.stop();
  const timer = setTimeout(stop, LONGEST);
  const recorded = new Promise((resolve) => (recorder.ondataavailable = resolve));
  recorder.start();
  const samples = recorded.then(({ data }) => {
    clearTimeout(timer);
    stream.getTracks().forEach((track) => track.stop());
    return decode(data);
  });
  return { stop, samples };
}

async function decode(blob) {
  const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer());
  return Int16Array.from(audio.getChannelData(0), (sample) => 32767 * Math.max(-1, Math.min(1, sample)));
}

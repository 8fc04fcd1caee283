// Gets the attention of a buyer who is looking elsewhere when their turn comes.
import { element } from "./frame.js";
import { words } from "./words.js";

const CHIME_HERTZ = 880;
const CHIME_SECONDS = 0.8;

const button = element("notify");
let sound;
let lastState;

// Browsers let a page make a sound only after a click.
addEventListener("click", () => {
  sound ??= button && new AudioContext();
});
button?.addEventListener("click", () => Notification.requestPermission());

function chime() {
  const tone = new OscillatorNode(sound, { frequency: CHIME_HERTZ });
  const volume = new GainNode(sound, { gain: 0.2 });
  volume.gain.setTargetAtTime(0, sound.currentTime, CHIME_SECONDS / 4);
  tone.connect(volume).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + CHIME_SECONDS);
}

function notify([headline, body]) {
  try {
    new Notification(headline, { body }).onclick = () => focus();
  } catch {
    // Phones show one only through a service worker.
  }
}

export function attendTo(state) {
  const permission = globalThis.Notification?.permission;
  button?.toggleAttribute("hidden", !(permission === "default" && ["in_shuffle", "queueing"].includes(state)));
  if (state === "your_turn" && ["in_shuffle", "queueing", "all_held", "paused"].includes(lastState)) {
    if (sound) {
      chime();
      navigator.vibrate?.([200, 100, 200]);
    }
    if (permission === "granted" && !document.hasFocus()) {
      notify(words.states.your_turn);
    }
  }
  lastState = state;
}

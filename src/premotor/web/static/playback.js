// Plays and scrubs a rehearsal. The page keeps the time, and the server poses the 3D view for it.

import { byId, create, fill } from "./dom.js";

const FRAME_MS = 50;

export class Playback {
  #timeline = null;
  #timer = null;

  // `onSeek` takes the time in seconds, or null for the table as it is.
  constructor(onSeek) {
    this.onSeek = onSeek;
    byId("play").onclick = () => (this.#timer ? this.#pause() : this.#play());
    byId("time").oninput = () => {
      this.#pause();
      this.#seek(Number(byId("time").value));
    };
  }

  // Take the timeline to offer, or null if there is none.
  show(timeline) {
    if (JSON.stringify(timeline) === JSON.stringify(this.#timeline)) return;
    this.#pause();
    this.#timeline = timeline;
    this.onSeek(null);
    byId("playback").hidden = !timeline;
    if (!timeline) return;
    byId("time").max = timeline.seconds;
    const marks = timeline.events.map(({ kind, text, time }) => ({ kind, text, share: time / timeline.seconds }));
    fill(byId("marks"), marks, ({ kind, text, share }) => {
      const mark = create("i", { className: kind, title: text });
      mark.style.left = `${100 * share}%`;
      return mark;
    });
    this.#showTime(timeline.start);
  }

  #play() {
    const { seconds } = this.#timeline, position = Number(byId("time").value);
    const started = performance.now() - 1000 * (position < seconds - 0.1 ? position : 0);
    byId("play").textContent = "Pause";
    this.#timer = setInterval(() => {
      const time = Math.min((performance.now() - started) / 1000, seconds);
      this.#seek(time);
      if (time === seconds) this.#pause();
    }, FRAME_MS);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    byId("play").textContent = "Play";
  }

  #seek(time) {
    this.#showTime(time);
    this.onSeek(time);
  }

  #showTime(time) {
    const passed = this.#timeline.events.filter((event) => event.time <= time + 0.05);
    const label = passed.at(-1)?.kind === "fault" ? "objection" : `step ${Math.max(passed.length, 1)}`;
    byId("time").value = time;
    byId("moment").textContent = byId("time").ariaValueText = `${time.toFixed(1)} s, ${label}`;
  }
}

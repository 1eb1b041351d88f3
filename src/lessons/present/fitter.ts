/** A narrower slide would be laid out as for a phone. */
const NARROWEST = 600;
/** A board that takes all the room gives some back, if a caption needs it. */
const ROOM_SHARES = [1, 0.88, 0.76];
const STEP = 0.96;
/** A slide grows again only by this much or more, so that it does not pulse with each move. */
const WORTH_GROWING = 1.15;

/**
 * Scales a slide to the largest size at which all of it is in view. It is laid out as on a smaller
 * screen, and `--slide-room` tells it how high that is.
 */
export class Fitter {
  #view: HTMLElement;
  #slide: HTMLElement;
  #observer = new ResizeObserver(() => this.schedule());
  #frame = 0;
  /** The view that the scale was chosen for. */
  #size = '';
  #scale = 1;
  #top = 0;

  constructor(view: HTMLElement, slide: HTMLElement) {
    this.#view = view;
    this.#slide = slide;
    this.#observer.observe(view);
    this.#observer.observe(slide);
  }

  /** Fits before the next paint. */
  schedule({ afresh = false } = {}): void {
    if (afresh) this.#size = '';
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#fit());
  }

  stop(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #fit(): void {
    const view = this.#view;
    const { offsetWidth: width, offsetHeight: height } = view;
    const { style } = this.#slide;
    const heightAt = (scale: number) => {
      style.width = `${Math.floor(width / scale)}px`;
      const heightWith = (share: number) => {
        style.setProperty('--slide-room', `${Math.floor((share * height) / scale) - 2}px`);
        return this.#slide.offsetHeight * scale;
      };
      return heightWith(ROOM_SHARES.find((share) => heightWith(share) <= height) ?? 1);
    };
    const isSameView = this.#size === [width, height].join();
    let best = Math.max(1, width / NARROWEST);
    // Each scale that is tried costs several layouts, so after a move only those nearby are.
    const worthwhile = WORTH_GROWING * this.#scale;
    if (isSameView && (worthwhile > best || heightAt(worthwhile) > height)) best = this.#scale;
    while (best > 1 && heightAt(best) > height) best = Math.max(1, best * STEP);
    const isNew = !isSameView || best < this.#scale || best > worthwhile;
    if (isNew) [this.#size, this.#scale] = [[width, height].join(), best];
    const spare = height - heightAt(this.#scale);
    // What is under the pointer stays there, unless the slide would run off the screen.
    this.#top = Math.max(0, isNew ? spare / 2 : Math.min(this.#top, spare));
    style.transform = `translateY(${this.#top}px) scale(${this.#scale})`;
    view.classList.toggle('scrolls', spare < 0);
  }
}

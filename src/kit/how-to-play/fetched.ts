import { nothing } from 'lit';
import { OnDemand } from '../on-demand.js';
import { tutorials, type Tutorial } from './offers.js';

/** Offers a tutorial that is fetched at the first press. The game goes on until it has come. */
export function offerFetched(tag: string, load: () => Promise<unknown>): void {
  if (tutorials[tag]) return;
  tutorials[tag] = function standIn(host, t, setup) {
    const code = new OnDemand(load);
    let real: Tutorial | undefined;
    return {
      get isOpen() {
        return Boolean(real?.isOpen);
      },
      render() {
        if (tutorials[tag] !== standIn) real ??= tutorials[tag]?.(host, t, setup);
        return real?.render();
      },
      renderWait: () => (real ? nothing : code.renderWait(host, t)),
    };
  };
}

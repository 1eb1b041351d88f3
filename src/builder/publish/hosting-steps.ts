import { html, noChange, nothing } from 'lit';
import { textField } from '../../kit/forms.js';
import { text, toolbar } from '../../kit/views.js';
import { languageScriptsOf } from '../description/languages.js';
import { caption } from '../editors/desk.js';
import { hostedFiles } from '../exports/hosted-files.js';
import { scriptsOf, sourcesOf } from '../exports/scripts.js';
import { reachOf, servesNoPages, type Addresses } from '../hosting.js';
import { ownScriptsOf } from '../items.js';
import { complaint } from '../notice.js';
import { download, saving, step, type Job } from './job.js';

const MOST_OFFERED = 3;

/** What a destination fetches: a snippet's script, or the embed page. */
export type Needed = 'script' | 'page';

export const isReadable = ({ addresses, home }: Job): boolean =>
  /\.js(\?|$)/.test(addresses.script) &&
  [addresses.script, addresses.page].every((address) => reachOf(address, home));

/** Why readers could not reach what they need, if so. */
function troubleOf(job: Job, needed: Needed): string | undefined {
  const { addresses, home, t } = job;
  const address = addresses[needed];
  const reach = reachOf(address, home);
  if (!isReadable(job)) return t('b-bad-address');
  if (servesNoPages(addresses.page)) return t('b-no-pages-there');
  // A snippet's relative address starts from the author's own page.
  if (needed === 'script' && !address.includes('//')) return undefined;
  if (job.draft.state.script.trim() && !address.includes('//')) return t('b-needs-host');
  if (reach === 'web') return undefined;
  return t(reach === 'computer' ? 'b-local-link' : 'b-private-link');
}

function renderAddresses(job: Job, needed: Needed) {
  const { draft, addresses, t, changed } = job;
  const field = (name: Needed) =>
    textField(t(`b-${name}-address`), draft.state[name], (typed) => {
      draft.state[name] = typed;
      changed(name);
    });
  const trouble = troubleOf(job, needed);
  const address = addresses[needed];
  const offer = (host: Addresses) => ({
    label: t('b-use-host', { address: host.script }),
    action: () => {
      Object.assign(draft.state, host);
      changed('host');
    },
  });
  return html`${field('script')}
    ${toolbar(...(draft.state.script ? [] : job.hosts.slice(0, MOST_OFFERED).map(offer)))}
    <details .open=${draft.state.page !== '' || servesNoPages(addresses.page) || noChange}>
      <summary>${text(t('b-page-elsewhere'))}</summary>
      ${field('page')}
    </details>
    ${trouble ? complaint(trouble) : caption(t(address.includes('/') ? `b-${needed}-is` : 'b-script-beside', { address }))}`;
}

function renderDownloads(job: Job, needed: Needed) {
  const { root, t } = job;
  const folder = saving(job, 'boardlets.zip', (files) => hostedFiles(root, files));
  const alone = (name: string) =>
    download(
      name,
      saving(job, name, (files) => sourcesOf(root, files)[name]),
      false,
    );
  return [
    toolbar(download(t('b-download-folder'), folder, false)),
    // A language's script belongs in a folder, which a download cannot make.
    needed === 'script' && languageScriptsOf(root).length === 0
      ? [caption(t('b-scripts-alone')), toolbar(...scriptsOf(root).map(alone))]
      : nothing,
  ];
}

/** The steps that put our files where readers can fetch them. A builder on the web has them beside it. */
export function hostingSteps(job: Job, needed: Needed): unknown {
  const { root, addresses, home, t } = job;
  const [downloads, fields] = [renderDownloads(job, needed), renderAddresses(job, needed)];
  if (reachOf(home, home) !== 'web' || ownScriptsOf(root).length > 0)
    return [step(t('b-step-download'), downloads), step(t('b-step-upload'), fields)];
  return step(
    t('b-step-hosted', { address: addresses[needed] }),
    html`<details .open=${job.draft.state.script !== '' || noChange}>
      <summary>${text(t('b-host-yourself'))}</summary>
      ${caption(`${t('b-step-download')} ${t('b-step-upload')}`)}${downloads}${fields}
    </details>`,
  );
}

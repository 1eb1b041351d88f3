// Finds the browsers for the tests and the benchmark. Only Chromium is fetched when it is missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const HEADLESS_SHELL = 'chromium-headless-shell';
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) =>
    ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((path) =>
      join(process.env[name] ?? '/', path),
    ),
  ),
];
const FIREFOX_APPLICATIONS = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  join(process.env.PROGRAMFILES ?? '/', 'Mozilla Firefox/firefox.exe'),
];
const cacheDir = join(homedir(), '.cache', 'boardlets');
const isRoot = process.getuid?.() === 0;

/** Repainting only what changed smooths edges differently, so equal pages would differ in pixels. */
export const WHOLE_REPAINTS = '--disable-partial-raster';

export const chromeArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  WHOLE_REPAINTS,
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** Spares the tests work that no page can see. The benchmark keeps the browser as readers have it. */
export const leanChromeArgs = [
  ...chromeArgs.filter((arg) => arg !== WHOLE_REPAINTS),
  // With no graphics card, the GPU is emulated and slow.
  '--disable-gpu',
  '--disable-software-rasterizer',
  `--disable-features=${[
    // Each window would load the address bar's pop-ups, as two hidden pages.
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    // Each navigation would start a spare process, and rebuild its frame.
    'SpareRendererForSitePerProcess',
    'RenderDocument',
    // This flag replaces Playwright's own list, of which these matter here.
    'AimEnabled',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'LensOverlay',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PaintHolding',
    'PreconnectToSearch',
    'ThirdPartyStoragePartitioning',
    'Translate',
  ]}`,
];

export const firefoxPrefs = {
  // The tests are served from a bare address, so this stops only Firefox's own calls home.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

export const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);

// Slow to load, and seldom needed.
const downloader = () => import('@puppeteer/browsers');

async function installed() {
  return (
    COMMANDS.map(onPath).find(Boolean) ??
    APPLICATIONS.find(existsSync) ??
    (await (await downloader()).getInstalledBrowsers({ cacheDir }))[0]?.executablePath
  );
}

function installFromDebian() {
  console.log('Installing Debian’s Chromium packages.');
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', HEADLESS_SHELL], options);
  return onPath('chromium');
}

async function download() {
  console.log(`Downloading Chrome for Testing into ${cacheDir}.`);
  try {
    const browsers = await downloader();
    const browser = browsers.Browser.CHROME;
    const buildId = await browsers.resolveBuildId(
      browser,
      browsers.detectBrowserPlatform(),
      'stable',
    );
    return (await browsers.install({ browser, buildId, cacheDir })).executablePath;
  } catch (error) {
    console.log(`The download failed: ${error.message}`);
  }
}

function stop(hint) {
  console.error(hint);
  process.exit(1);
}

function chosenBy(variable) {
  const path = process.env[variable];
  if (path && !existsSync(path)) stop(`${variable} is ${path}, which does not exist.`);
  return path;
}

export async function findChrome() {
  const found = chosenBy('CHROME_PATH') || (await installed());
  if (found) return found;
  console.log('No browser was found, and the tests need one.');
  return (
    (isRoot && onPath('apt-get') && installFromDebian()) ||
    (await download()) ||
    stop('Install Chrome, Chromium or Edge, or set CHROME_PATH to its executable.')
  );
}

/** Prefers Chromium without its window and toolbars, which saves the tests a fifth of their work. */
export async function findLeanChrome() {
  const found = await findChrome();
  return (!process.env.CHROME_PATH && onPath(HEADLESS_SHELL)) || found;
}

export const findFirefox = () =>
  chosenBy('FIREFOX_PATH') ||
  ['firefox-esr', 'firefox'].map(onPath).find(Boolean) ||
  FIREFOX_APPLICATIONS.find(existsSync) ||
  stop('Install Firefox (Debian: firefox-esr), or set FIREFOX_PATH to its executable.');

export function findWebKit() {
  const [driver, xvfb] = ['WebKitWebDriver', 'Xvfb'].map(onPath);
  return driver && xvfb
    ? { driver, xvfb }
    : stop('Install WebKitWebDriver and Xvfb, on Linux (Debian: webkit2gtk-driver and xvfb).');
}

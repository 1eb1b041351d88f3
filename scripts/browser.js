// Finds a Chromium-based browser for the tests and the benchmark, or gets one.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import * as browsers from '@puppeteer/browsers';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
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
const cacheDir = join(homedir(), '.cache', 'boardlets');
const isRoot = process.getuid?.() === 0;

export const chromeArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);

async function installed() {
  const downloaded = await browsers.getInstalledBrowsers({ cacheDir });
  return (
    COMMANDS.map(onPath).find(Boolean) ??
    APPLICATIONS.find(existsSync) ??
    downloaded[0]?.executablePath
  );
}

function installFromDebian() {
  console.log('Installing Debian’s chromium package.');
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
  return onPath('chromium');
}

async function download() {
  console.log(`Downloading Chrome for Testing into ${cacheDir}.`);
  try {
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

export async function findChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen)
    return existsSync(chosen) ? chosen : stop(`CHROME_PATH is ${chosen}, which does not exist.`);
  const found = await installed();
  if (found) return found;
  console.log('No browser was found, and the tests need one.');
  return (
    (isRoot && onPath('apt-get') && installFromDebian()) ||
    (await download()) ||
    stop('Install Chrome, Chromium or Edge, or set CHROME_PATH to its executable.')
  );
}

// Runs WebKitGTK on a virtual screen through WebDriver, as a launcher for Web Test Runner.
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, HOST } from './loopback.js';
import { tethered } from './tethered.js';

const PATIENCE = 120_000;
const VIEWPORT = { width: 800, height: 600 };
const SCREEN = '2000x1600x24';
// With no window manager, focus goes to the window under the screen's own pointer, at its centre.
// That pointer must rest on the toolbar, or the page would see it beside the one that we drive.
const CORNER = { x: 998, y: 798 };
const BUTTONS = { left: 0, middle: 1, right: 2 };
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

function keyValue(key) {
  if (key in KEYS) return KEYS[key];
  if ([...key].length === 1) return key;
  throw new Error(`The WebKit launcher has no code for the key “${key}”.`);
}

const keyDown = (key) => ({ type: 'keyDown', value: keyValue(key) });
const keyUp = (key) => ({ type: 'keyUp', value: keyValue(key) });
const keyPress = (key) => [keyDown(key), keyUp(key)];
const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
const buttonDown = ({ button = 'left' }) => ({ type: 'pointerDown', button: BUTTONS[button] });
const buttonUp = ({ button = 'left' }) => ({ type: 'pointerUp', button: BUTTONS[button] });

export class WebKitLauncher {
  name = 'WebKit';
  // The runner's input commands can hold a key down only through a page shaped like Puppeteer's.
  type = 'puppeteer';
  concurrency = 1;

  #paths;
  #processes = [];
  #address;
  #started;
  #activeId;
  #isButtonStuck = false;

  /** Takes the paths of `WebKitWebDriver` and `Xvfb`. */
  constructor(paths) {
    this.#paths = paths;
  }

  async send(method, path, body) {
    const response = await fetch(this.#address + path, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async #startScreen() {
    const command = [this.#paths.xvfb, '-displayfd', '1', '-screen', '0', SCREEN];
    const screen = tethered([...command, '-nolisten', 'tcp'], {
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    this.#processes.push(screen);
    const display = (await text(screen.stdout)).trim();
    if (!display) throw new Error('Xvfb did not start.');
    return `:${display}`;
  }

  async #startDriver(display) {
    const port = await freePort();
    const driver = tethered([this.#paths.driver, `--host=${HOST}`, `--port=${port}`], {
      stdio: ['pipe', 'ignore', 'ignore'],
      env: {
        ...process.env,
        DISPLAY: display,
        GDK_BACKEND: 'x11',
        NO_AT_BRIDGE: '1',
        // With no graphics card, compositing is emulated and slow.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      },
    });
    this.#processes.push(driver);
    this.#address = `http://${HOST}:${port}`;
    const deadline = Date.now() + PATIENCE;
    while (!(await this.send('GET', '/status').catch(() => false))) {
      if (driver.exitCode !== null || Date.now() > deadline)
        throw new Error('WebKitWebDriver did not start.');
      await sleep(100);
    }
  }

  async #start() {
    await this.#startDriver(await this.#startScreen());
    const { sessionId } = await this.send('POST', '/session', { capabilities: {} });
    this.#address += `/session/${sessionId}`;
    // WebDriver sizes the window, which includes the toolbar.
    const [width, height] = await this.send('POST', '/execute/sync', {
      script: 'return [outerWidth - innerWidth, outerHeight - innerHeight]',
      args: [],
    });
    await this.send('POST', '/window/rect', {
      ...CORNER,
      width: VIEWPORT.width + width,
      height: VIEWPORT.height + height,
    });
  }

  async startSession(id, url) {
    this.#activeId = id;
    await (this.#started ??= this.#start());
    await this.send('POST', '/url', { url });
  }

  async startDebugSession() {
    throw new Error('WebKit runs on a virtual screen, so it cannot be debugged by hand.');
  }

  isActive(id) {
    return id === this.#activeId;
  }

  getBrowserUrl() {
    return this.send('GET', '/url');
  }

  async stopSession() {
    this.#activeId = undefined;
    if (this.#isButtonStuck) await this.stop();
    else await this.send('POST', '/url', { url: 'about:blank' });
    return {};
  }

  async stop() {
    for (const child of this.#processes.splice(0)) child.stdin.destroy();
    this.#started = undefined;
    this.#isButtonStuck = false;
  }

  #perform(type, actions) {
    return this.send('POST', '/actions', { actions: [{ id: type, type, actions }] });
  }

  async #point(...actions) {
    if (this.#isButtonStuck)
      throw new Error('WebKit can let go of only the left button. Press another last in a file.');
    // WebKitWebDriver releases the left button whichever is named, which would be a false click.
    const isImpossible = ({ type, button }) => type === 'pointerUp' && button !== BUTTONS.left;
    this.#isButtonStuck = actions.some(isImpossible);
    await this.#perform(
      'pointer',
      actions.filter((action) => !isImpossible(action)),
    );
  }

  getPage() {
    const keys = (actions) => this.#perform('key', actions);
    return {
      keyboard: {
        down: (key) => keys([keyDown(key)]),
        up: (key) => keys([keyUp(key)]),
        press: (key) => keys(keyPress(key)),
        type: (characters) => keys([...characters].flatMap(keyPress)),
      },
      mouse: {
        move: (x, y) => this.#point(moveTo(x, y)),
        down: (options) => this.#point(buttonDown(options)),
        up: (options) => this.#point(buttonUp(options)),
        click: (x, y, options) => this.#point(moveTo(x, y), buttonDown(options), buttonUp(options)),
      },
    };
  }
}

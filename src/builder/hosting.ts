// Where the author's script is, and who could reach it there.

const SCRIPT = 'boardlets.min.js';
const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$)/;
/** A name with a dot that is not a file's, and perhaps a port. */
const HOST = /^([\p{L}\d-]+\.)+(?!(js|html)(\W|$))[\p{L}\d-]+(:\d+)?(\/|$)/u;

/** An author may give only the host or the folder, or a page in it, and may leave out `https://`. */
export function scriptAt(typed: string, page: string): string {
  // By default it is beside this page if that is on the web, and otherwise beside the author's own.
  if (!typed) return page.startsWith('http') ? new URL(SCRIPT, page).href : SCRIPT;
  const scheme = THIS_COMPUTER.test(typed) ? 'http://' : HOST.test(typed) ? 'https://' : '';
  const address = scheme + typed.replace(/(^|\/)[\w-]+\.html([?#].*)?$/, `$1${SCRIPT}`);
  return /\.js$|\?/.test(address) ? address : address.replace(/\/?$/, `/${SCRIPT}`);
}

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;
const PRIVATE = [
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.\d+\.\d+$/,
  /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/,
  /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/,
];

/** Who can open an address, going by its spelling alone. Null if it is not an address. */
export function reachOf(address: string, page: string): 'computer' | 'network' | 'web' | null {
  try {
    const { protocol, hostname } = new URL(address, page);
    if (!protocol.startsWith('http') || LOOPBACK.test(hostname)) return 'computer';
    return PRIVATE.some((pattern) => pattern.test(hostname)) ? 'network' : 'web';
  } catch {
    return null;
  }
}

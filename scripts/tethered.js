import { spawn } from 'node:child_process';

// The shell ends its process group when our pipe to it closes, so even if we are killed outright.
const TETHER = 'exec 3<&0; (read -r _ <&3; kill 0) >/dev/null 2>&1 & exec "$@"';

/** Starts a program that ends, with all that it has started, when its standard input closes. */
export const tethered = (command, options) =>
  spawn('sh', ['-c', TETHER, 'sh', ...command], { detached: true, ...options });

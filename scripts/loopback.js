// Keeps the servers that the tests start on this machine, and out of each other's way.
import { once } from 'node:events';
import { createServer } from 'node:net';

export const HOST = '127.0.0.1';

export async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Web Dev Server listens on every interface when its `hostname` is the loopback address. */
export const loopbackOnly = {
  name: 'loopback-only',
  async serverStart({ server, config }) {
    await once(server.close(), 'close');
    await once(server.listen(config.port, HOST), 'listening');
  },
};

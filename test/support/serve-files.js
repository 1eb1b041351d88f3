import { once } from 'node:events';
import { createServer } from 'node:http';

/** Serves pages and scripts on loopback. `files` maps each path to its content, and may grow. */
export async function serveFiles(files, headers = {}) {
  const server = createServer(({ url }, response) => {
    response.writeHead(url in files ? 200 : 404, {
      'content-type': url.endsWith('.js') ? 'text/javascript' : 'text/html',
      ...headers,
    });
    response.end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

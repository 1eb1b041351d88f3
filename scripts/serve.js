// Serves the examples on loopback.
import { startDevServer } from '@web/dev-server';
import { HOST, loopbackOnly } from './loopback.js';

const PUBLIC = /^\/(examples|dist)\//;

const examplesOnly = (context, next) =>
  PUBLIC.test(context.path) && !context.path.includes('..')
    ? next()
    : context.redirect('/examples/');

const port = process.env.PORT ? Number(process.env.PORT) : undefined;
const server = await startDevServer({
  config: {
    hostname: HOST,
    port,
    plugins: [loopbackOnly],
    middleware: [examplesOnly],
    injectWebSocket: false,
  },
  readCliArgs: false,
  readFileConfig: false,
  logStartMessage: false,
});
console.log(`The examples are at http://${HOST}:${server.config.port}/examples/`);

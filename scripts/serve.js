// Builds the site without Storybook, and serves it on loopback.
import { startDevServer } from '@web/dev-server';
import { buildSite } from '../website/build.js';
import { HOST, loopbackOnly } from './loopback.js';

// Not site/, which may hold a whole site that is waiting to be published.
const FOLDER = 'node_modules/.cache/boardlets-site';

// A broken link is worth a warning, but should not keep anyone from reading.
for (const problem of await buildSite(FOLDER)) console.warn(problem);

// These come from the repository itself, so that a reload shows what was last built.
const FRESH = /^\/(dist\/(?!builder\.html)|examples\/nim\/)/;

function siteOnly(context, next) {
  if (/\.\.|%2e/i.test(context.path)) return context.redirect('/');
  // Without its slash, a folder's page would look for its styles one level too high.
  if (/^\/(docs|examples)$/.test(context.path)) return context.redirect(`${context.path}/`);
  if (!FRESH.test(context.path)) context.path = `/${FOLDER}${context.path}`;
  return next();
}

const port = process.env.PORT ? Number(process.env.PORT) : undefined;
const server = await startDevServer({
  config: {
    hostname: HOST,
    port,
    plugins: [loopbackOnly],
    middleware: [siteOnly],
    injectWebSocket: false,
  },
  readCliArgs: false,
  readFileConfig: false,
  logStartMessage: false,
});
console.log(`Boardlets is at http://${HOST}:${server.config.port}/`);

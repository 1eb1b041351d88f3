// Finds the manual's files, and checks them against the navigation.
import { readdirSync } from 'node:fs';
import { GROUPS } from './contents.js';

export const manualFiles = () => [
  ...readdirSync('docs', { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file.replaceAll('\\', '/')}`)
    .sort(),
  'CONTRIBUTING.md',
];

export const LISTED = GROUPS.flatMap(({ files }) => files);

export const unlisted = (files) =>
  files
    .filter((file) => !LISTED.includes(file))
    .map((file) => `${file} is not in the navigation. Add it to website/contents.js.`);

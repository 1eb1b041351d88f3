// Empties dist/, and copies in the pages that need no compiling.
import { cpSync, rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
cpSync('src/builder/pages', 'dist', { recursive: true });

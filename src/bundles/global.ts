import { registerTranslation } from '../ui/language/registry.js';

const page = globalThis as { Boardlets?: object };
page.Boardlets = { ...page.Boardlets, registerTranslation };

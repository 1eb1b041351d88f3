// Its page loads the widgets first, from the script that they all share.
import languages from 'built:languages';
import { offerLanguages } from '../builder/description/languages.js';
import { Builder, HOME } from '../builder/builder.js';
import { beside } from '../builder/hosting.js';
import { define } from '../kit/tags.js';
import './shared/editors.js';

offerLanguages(languages, beside(HOME, ''));
define('boardlets-builder', Builder);

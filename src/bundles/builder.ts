// Its page loads the widgets first, from the script that they all share.
import english from 'built:english';
import languages from 'built:languages';
import { offerLanguages } from '../builder/description/languages.js';
import { Builder, HOME } from '../builder/builder.js';
import { beside } from '../builder/hosting.js';
import { offerMessages } from '../builder/wording/wording.js';
import { addMessages } from '../kit/language/registry.js';
import { define } from '../kit/tags.js';
import './shared/editors.js';

// An author may reword messages whose scripts this page never loads.
offerMessages(Object.keys(addMessages('en', english)));
offerLanguages(languages, beside(HOME, ''));
define('boardlets-builder', Builder);

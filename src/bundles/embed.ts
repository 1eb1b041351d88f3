// Its page loads the widgets first, from the script that they all share.
import languages from 'built:languages';
import { offerLanguages } from '../builder/description/languages.js';
import { startEmbed } from '../builder/embed/embed.js';

offerLanguages(languages);
startEmbed();

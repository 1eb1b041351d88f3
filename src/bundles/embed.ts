// Its page loads the widgets first, from the script that they all share.
import { startEmbed } from '../builder/embed/embed.js';

startEmbed();

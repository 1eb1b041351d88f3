// Its page loads the widgets first, from the script that they all share.
import { Builder } from '../builder/builder.js';
import { define } from '../kit/tags.js';
// The builder lists the kinds in this order.
import '../subjects/l-game/editor/index.js';
import '../subjects/empires/editor/index.js';
import '../subjects/strength/editor/index.js';
import '../subjects/quiz/editor/index.js';

define('boardlets-builder', Builder);

import type { Game } from '../../core/game.js';
import type { Board } from '../../kit/board/board.js';
import { extras } from '../../kit/extras.js';
import type { SetProgress } from '../../kit/keeping/set-progress.js';
import { BoardRoom } from './board-room.js';
import './en.js';
import { LessonRoom } from './lesson-room.js';
import { isBoard, isSet } from './widgets.js';

extras.classroom ??= (host, model) => {
  if (isSet(host)) return new LessonRoom(host, model as () => SetProgress | null);
  return isBoard(host) ? new BoardRoom(host, model as () => Board<Game> | null) : undefined;
};

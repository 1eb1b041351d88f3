import { best } from './best.js';
import { survive } from './survive.js';
import { win } from './win.js';

export const GOALS = { best, win, survive };

export type GoalName = keyof typeof GOALS;

/** The first is the default. */
export const GOAL_NAMES = Object.keys(GOALS) as GoalName[];

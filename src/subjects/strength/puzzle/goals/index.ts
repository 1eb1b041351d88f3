import { build } from './build.js';
import { order } from './order.js';
import { stronger } from './stronger.js';

export const GOALS = { stronger, order, build };

export type GoalName = keyof typeof GOALS;

/** The first is the default. */
export const GOAL_NAMES = Object.keys(GOALS) as GoalName[];

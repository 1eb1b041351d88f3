import { css } from 'lit';
import { teachingAids, type TeachingAid } from '../../../kit/classroom/aids.js';
import type { StrengthQuestion } from '../puzzle/question.js';
import './en.js';
import { exerciseOn } from './exercise.js';

const aid: TeachingAid<StrengthQuestion> = {
  styles: css`
    :host([data-presented]) .number {
      font-size: 2.4em;
    }
  `,
  diagnose: (question, move) => question.misconceptionsIn(move, false),
  practise: ({ base }, rule, seed) => exerciseOn(rule, base, seed),
};

teachingAids.set('digit-strength-puzzle', aid);

import { problem } from '../../core/problems.js';
import { isMessage, type Messages } from './messages.js';

/** The messages that an author has written in a `messages` attribute. Throws if it holds anything else. */
export function readMessages(json: unknown): Messages | undefined {
  if (!json) return undefined;
  try {
    const own = JSON.parse(json as string) as Messages;
    if (own.constructor === Object && Object.values(own).every(isMessage)) return own;
  } catch {
    // It is not JSON.
  }
  throw problem('bad-messages');
}

// The smallest screens that a widget must fit, and what is in view on them.
import assert from 'node:assert/strict';
import { PHONE } from './pages.js';

export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const LAPTOP = { viewport: { width: 1366, height: 657 } };

export async function assertOnScreen(page, ...locators) {
  for (const locator of locators) {
    const { y, height } = await locator.boundingBox();
    assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${locator}: ${y}, ${height}`);
  }
}

/** Scrolls until the element is the last thing on the screen, or the first. */
export const scrollTo = (locator, block) =>
  locator.evaluate((element, block) => element.scrollIntoView({ block }), block);

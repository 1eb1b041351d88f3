// The plugin on a real WordPress, used by an Author who has no `unfiltered_html`.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { button, choose, exported, field, fixture, fragmentOf } from '../support/builder.js';
import { rewrite, paste, press, PUZZLE, solvePuzzle, startSite, tile } from '../support/builder.js';
import { assertReworded, REWORDED } from '../support/builder.js';
import { PHONE, projectUrl, startBrowser } from '../support/pages.js';
import { PASSWORD, startWordPress } from './support/wordpress.js';

const SPOILERS = /traps|Well done|Secret/;
const LESSON = `<h1>Corners</h1><puzzle-set view="list" persist="corners">
<p>Read <em>this</em>, and <a href="https://example.org/rules">the rules</a>.</p><ul><li>One</li><li>Two</li></ul>
<l-game-board id="game" mode="replay" moves="d1 d2 c3 d3"><move-note at="1">Secret plan.</move-note></l-game-board>
<p>See <move-ref for="game" at="1">the move</move-ref>.</p>
${PUZZLE}
<quiz-question><puzzle-prompt><p>Even?</p><p>Think.</p></puzzle-prompt><puzzle-choice feedback="Secret.">7</puzzle-choice><puzzle-choice correct>12</puzzle-choice></quiz-question>
</puzzle-set>`;
const BY_HAND = `<div>\n${PUZZLE.replaceAll('<puzzle-choice', '$& hidden')
  .replace(/<puzzle-prompt>.*/, '')
  .replace(/Well done.*(?=<\/puzzle-choice)/, 'Well done.')}\n</div>`;

let wordpress, browser, admin, author, reader;
const made = {};

async function signIn(name) {
  const page = await browser.visit(`${wordpress.origin}/wp-login.php`, {
    viewport: { width: 1280, height: 900 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  // The page moves the focus to its first field a moment after it loads.
  await page.locator('#user_login:focus').fill(name);
  await page.locator('#user_pass').fill(PASSWORD);
  await page.locator('#wp-submit').click();
  await page.waitForURL(/wp-admin/);
  page.on('dialog', (dialog) => dialog.accept());
  return page;
}

/** Saves a post as the Author would, through WordPress's own filters, and gives its id. */
const post = (content) =>
  wordpress.php(
    `wp_set_current_user(get_user_by('login', 'author')->ID);
    return wp_insert_post(wp_slash(['post_title' => 'Post', 'post_status' => 'publish', 'post_content' => $input]));`,
    content,
  );

const stored = (id) => wordpress.php('return get_post($input)->post_content;', id);
const fetched = async (query) => (await fetch(`${wordpress.origin}/?${query}`)).text();

async function read(id) {
  reader.problems.length = 0;
  await reader.goto(`${wordpress.origin}/?p=${id}`);
  return reader.locator('.entry-content');
}

async function newPost(query = '') {
  await author.goto(`${wordpress.origin}/wp-admin/post-new.php${query}`);
  if (query.includes('classic')) return;
  await author.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await author.locator('.editor-post-title').fill('A puzzle');
  await author.keyboard.press('Enter');
}

async function pasteText(text) {
  await author.evaluate((each) => navigator.clipboard.writeText(each), text);
  await author.keyboard.press('Control+V');
}

async function publish() {
  await author.locator('.editor-post-publish-panel__toggle').click();
  await author.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  await author.locator('.post-publish-panel__postpublish').waitFor();
  return author.evaluate(() => window.wp.data.select('core/editor').getCurrentPostId());
}

const blocks = () =>
  author.evaluate(() =>
    window.wp.data
      .select('core/block-editor')
      .getBlocks()
      .map(({ name, isValid }) => isValid && name),
  );

/** A post's item in the feed: its description, and its content with and without the tags. */
async function inFeed(id) {
  const item = (await fetched('feed=rss2'))
    .split('<item>')
    .find((each) => each.includes(`?p=${id}<`));
  const [description, content] = ['description', 'content:encoded'].map(
    (tag) => new RegExp(`<${tag}><!\\[CDATA\\[(.*?)]]></${tag}>`, 's').exec(item)[1],
  );
  const wordsIn = (markup) =>
    reader.evaluate(
      (html) =>
        new DOMParser()
          .parseFromString(html, 'text/html')
          .body.textContent.replace(/\s+/g, ' ')
          .trim(),
      markup,
    );
  return {
    item,
    description,
    content,
    words: await wordsIn(content),
    excerpt: await wordsIn(description),
  };
}

before(async () => {
  let site;
  [wordpress, browser, site] = await Promise.all([startWordPress(), startBrowser(), startSite()]);
  const builder = await site.builder();
  for (const [name, text] of Object.entries({ puzzle: PUZZLE, lesson: LESSON, german: REWORDED })) {
    await paste(builder, text);
    made[name] = {};
    for (const format of ['Snippet', 'Link', 'Shortcode', 'Iframe'])
      made[name][format] = await exported(builder, format);
  }
  await site.close();
  [admin, author] = [await signIn('admin'), await signIn('author')];
  reader = await browser.newPage(PHONE);
});

after(async () => {
  await browser?.close();
  await wordpress?.stop();
});

describe('the WordPress plugin', () => {
  let id;

  it('is needed, since an Author’s snippet is otherwise stripped to its text', async () => {
    const content = await stored(await post(BY_HAND));
    assert.doesNotMatch(content, /<l-game/);
    assert.match(content, SPOILERS);
  });

  it('is installed from its zip by an administrator', async () => {
    await admin.goto(`${wordpress.origin}/wp-admin/plugin-install.php?tab=upload`);
    await admin
      .locator('#pluginzip')
      .setInputFiles(fileURLToPath(projectUrl('dist/boardlets-wordpress.zip')));
    await admin.locator('#install-plugin-submit').click();
    await admin.getByRole('link', { name: 'Activate Plugin' }).click();
    await admin.getByText('Plugin activated.').waitFor();
    assert.equal(
      await wordpress.php("return user_can(get_user_by('login', 'author'), 'unfiltered_html');"),
      false,
    );
  });

  it('lets an Author make a puzzle in the block editor, and previews the real widget', async () => {
    await newPost();
    await author.keyboard.type('/boardlets');
    await author.getByRole('option', { name: 'Boardlets' }).click();
    await button(author, 'Open the builder').click();
    const builder = author.frameLocator('.boardlets-builder');
    await press(tile(builder, 'L-game puzzle'));
    await field(builder, 'Question').fill('Can Red force a win?');
    await field(builder, 'Feedback').nth(1).fill('Well done.');
    await press(button(builder, 'Put it in the post'));
    const preview = author.frameLocator('.boardlets-preview');
    await preview.getByText('Can Red force a win?').waitFor();
    assert.equal(await preview.locator('[part=choice]').count(), 3);
    id = await publish();
  });

  it('has a reader solve it at phone width, with no request to another site', async () => {
    const requests = [];
    reader.on('request', (request) => requests.push(new URL(request.url()).origin));
    const content = await read(id);
    await content.locator('[part=choice]').first().waitFor();
    assert.doesNotMatch(await content.innerText(), /Well done|own page/);
    await content.locator('[part=choice]').nth(1).tap();
    assert.match(await content.locator('[part=feedback]').innerText(), /^Right!.*Well done\.$/s);
    assert.equal(await reader.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual([[...new Set(requests)], reader.problems], [[wordpress.origin], []]);
  });

  it('opens the block again, and keeps changes that have not been put in yet through a reload', async () => {
    await author.goto(`${wordpress.origin}/wp-admin/post.php?post=${id}&action=edit`);
    await author.locator('.wp-block-boardlets-widget').click();
    assert.deepEqual(await blocks(), ['boardlets/widget']);
    const builder = author.frameLocator('.boardlets-builder');
    const edit = () =>
      author
        .getByRole('toolbar', { name: 'Block tools' })
        .getByRole('button', { name: 'Edit' })
        .click();
    await edit();
    assert.equal(await field(builder, 'Feedback').nth(1).inputValue(), 'Well done.');
    await rewrite(field(builder, 'Question'), 'Second thoughts?');
    await builder.locator('.shown').getByText('Second thoughts?').waitFor();
    await author.reload();
    await author
      .locator('.wp-block-boardlets-widget')
      .getByText('Your changes are not in the post yet.')
      .click();
    await edit();
    await press(button(builder, 'Put it in the post'));
    await author.frameLocator('.boardlets-preview').getByText('Second thoughts?').waitFor();
  });

  it('gives feeds and excerpts the question and a link', async () => {
    const { item, description, content, words, excerpt } = await inFeed(id);
    assert.equal(words, 'Can Red force a win? Play Red in this L-game puzzle.');
    assert.equal(excerpt, `${words} Go to the post.`);
    assert.match(content, /<a href="[^"]*\/embed\.html#v1\./);
    assert.ok(description.includes(`<a href="${wordpress.origin}/?p=${id}">`));
    assert.doesNotMatch(item, /Well done|l-game-puzzle/);
  });

  it('loads its script only on a page with a widget', async () => {
    const plain = await post('No puzzle here, only the word boardlets.');
    const scripts = async (query) =>
      (await fetched(query)).match(/plugins\/boardlets\/[\w/]+\.(min\.js|css)/g);
    assert.deepEqual(await scripts(`p=${id}`), ['plugins/boardlets/assets/loader.min.js']);
    // The front page lists excerpts.
    assert.deepEqual([await scripts(`p=${plain}`), await scripts('')], [null, null]);
    assert.match(await fetched(''), /Can Red force a win\?/);
  });

  for (const format of ['Link', 'Snippet', 'Shortcode', 'Iframe']) {
    it(`makes a block of a pasted ${format.toLowerCase()}`, async () => {
      await newPost();
      await pasteText(made.puzzle[format]);
      await author.frameLocator('.boardlets-preview').locator('[part=choice]').first().waitFor();
      assert.deepEqual(await blocks(), ['boardlets/widget']);
      const pasted = await publish();
      await solvePuzzle(await read(pasted));
      assert.doesNotMatch((await inFeed(pasted)).item, SPOILERS);
    });
  }

  it('keeps a pasted snippet as markup if the builder could not hold all of it', async () => {
    await newPost();
    await author.keyboard.type('First.');
    await pasteText(BY_HAND.replace('traps', '<em>traps</em>'));
    assert.deepEqual(await blocks(), ['core/paragraph', 'core/html']);
    const pasted = await publish();
    const content = await read(pasted);
    await choose(content, 'A');
    assert.equal(await content.locator('em').isVisible(), true);
    const { item, words } = await inFeed(pasted);
    assert.equal(words, 'First. Can you solve this puzzle? Go to the post.');
    assert.doesNotMatch(item, SPOILERS);
  });

  for (const format of ['Link', 'Snippet', 'Shortcode']) {
    it(`shows a whole lesson from a ${format.toLowerCase()} in a classic post, and spoils nothing`, async () => {
      const classic = await post(`Before.\n\n${made.lesson[format]}\n\nAfter.`);
      await reader.evaluate(() => localStorage.clear());
      const content = await read(classic);
      await solvePuzzle(content);
      await press(button(content, 'B: 12'));
      await content.getByText('All solved!').last().waitFor();
      await content.getByRole('button', { name: 'the move' }).press('Enter');
      await content
        .locator('l-game-board')
        .first()
        .evaluate((board) => board.goTo(1));
      await content.locator('[part=note]', { hasText: 'Secret plan.' }).first().waitFor();
      assert.equal(await content.getByRole('heading').first().innerText(), 'Corners');
      assert.equal(
        await content.getByRole('link', { name: 'the rules' }).getAttribute('href'),
        'https://example.org/rules',
      );
      assert.deepEqual(await content.locator('ul > li').allInnerTexts(), ['One', 'Two']);
      assert.doesNotMatch(await content.innerText(), /\(A\)|Work through|own page/);
      assert.deepEqual(reader.problems, []);
      const { item, words, excerpt } = await inFeed(classic);
      assert.doesNotMatch(item, SPOILERS);
      for (const text of [words, excerpt]) assert.match(text, /^Before\. Corners/);
    });
  }

  it('makes a shortcode of a snippet pasted in the classic editor, and keeps markup from its Text tab', async () => {
    await newPost('?classic');
    await author.locator('#title').fill('Classic');
    await author.locator('#content-html').click();
    await author
      .locator('#content')
      .fill(
        '<div>\n<digit-strength-puzzle numbers="19 91"></digit-strength-puzzle>\n</div>\n\nThen:',
      );
    await author.locator('#content-tmce').click();
    await author.frameLocator('#content_ifr').getByText('Then:').click();
    await author.keyboard.press('End');
    await author.keyboard.press('Enter');
    await pasteText(made.puzzle.Snippet);
    await author.frameLocator('#content_ifr').getByText('[boardlets link=').waitFor();
    const classic = Number(await author.locator('#post_ID').inputValue());
    await author.locator('#publish:not(.disabled)').click();
    await author.waitForURL(/post\.php/);
    const content = await read(classic);
    await solvePuzzle(content);
    await content.getByRole('button', { name: 'A: 19' }).waitFor();
    assert.doesNotMatch((await inFeed(classic)).item, SPOILERS);
  });

  it('opens a link from the first release, and says when one is damaged', async () => {
    const frozen = (await fixture('embed-link-1.txt')).trim();
    await solvePuzzle(await read(await post(`https://example.org/embed.html#${frozen}`)));
    const content = await read(
      await post(`[boardlets link="${frozen.slice(0, 40)}.a"]The question.[/boardlets]`),
    );
    assert.match(
      await content.innerText(),
      /^The question\.\s+This puzzle cannot be shown\. Its link is damaged/,
    );
  });

  it('takes a link within the shortcode, whatever a typographer would make of it', async () => {
    const links = Array.from({ length: 1500 }, (_, index) =>
      fragmentOf({
        tag: 'l-game-puzzle',
        attributes: { seed: '1' },
        prompt: `Задача ${index ** 5}`,
      }),
    );
    const dashed = links.find((each) => each.includes('--'));
    const content = await read(
      await post(`[boardlets]https://example.org/embed.html#${dashed}[/boardlets]`),
    );
    assert.match(await content.textContent(), /Задача \d+/);
  });

  it('gives an Author no way to add a script, or any tag or attribute but ours', async () => {
    const words = '<script>ran = 1</script><img src=x onerror="ran = 1">[gallery]';
    const attributes = {
      numbers: '19 91',
      onclick: 'ran = 1',
      style: 'position:fixed',
      lang: `"> ${words}`,
    };
    const spans = [
      { text: words, href: 'javascript:ran = 1' },
      { text: 'ref', ref: { at: '1', onclick: 'ran = 1' } },
      { text: ['not text'] },
    ];
    const puzzle = { tag: 'digit-strength-puzzle', attributes, prompt: words, parts: [7] };
    const items = [
      puzzle,
      { tag: 'script', attributes: {}, prompt: 'ran = 1' },
      { tag: ['p'], attributes: null },
      { tag: 'p', attributes, prompt: [{ list: 'img', spans }] },
    ];
    const link = fragmentOf(
      { tag: 'puzzle-set', title: words, attributes: { view: 'list', persist: 'wp' }, items },
      2,
    );
    const room = { base: '1px;position:fixed', slope: 1, tallest: 1, wide: 1, from: 1 };
    const hostile = await post(
      `[boardlets link="${link}"]${words.replace('[gallery]', '').replace(/<img.*/, '')}[/boardlets]
      [boardlets link="${fragmentOf({ tag: 'iframe', attributes: {} })}"][/boardlets]
      <!-- wp:boardlets/widget ${JSON.stringify({ link, room })} /-->
      <l-game-board mode="diagram" onclick="ran = 1" style="position:fixed"></l-game-board><script>ran = 1</script>`,
    );
    const content = await read(hostile);
    await content.locator('[part=prompt]').first().waitFor();
    const found = await content.evaluate((root) => {
      const all = [...root.querySelectorAll('*')];
      const names = (list) => [...new Set(list)].sort().join(' ');
      return {
        ran: window.ran,
        tags: names(all.map(({ localName }) => localName)),
        attributes: names(all.flatMap((each) => each.getAttributeNames())),
        keys: names(all.flatMap((each) => each.getAttribute('persist') ?? [])),
      };
    });
    assert.deepEqual(found, {
      ran: undefined,
      tags: 'a digit-strength-puzzle div h2 l-game-board move-ref p puzzle-fallback puzzle-prompt puzzle-set',
      attributes: 'at class href lang mode numbers persist view',
      keys: 'boardlets-embed:wp',
    });
    assert.equal(await content.getByRole('heading').first().innerText(), words);
    assert.equal(await content.locator('a:not([href^="http"])').count(), 0);
  });

  it('keeps a puzzle’s language and its author’s wording, in the post and in the feed', async () => {
    await assertReworded(await read(await post(made.german.Shortcode)));
    await assertReworded(await read(await post(made.german.Snippet)));
    await newPost();
    await pasteText(made.german.Link);
    await author.locator('.boardlets-preview').waitFor();
    const pasted = await publish();
    await assertReworded(await read(pasted));
    assert.match((await inFeed(pasted)).words, /^Welche Zahl ist stärker\?/);
  });

  it('speaks the site’s language, on the page and in the editor', async () => {
    const bare = await post(made.puzzle.Link);
    assert.match(await fetched(`p=${bare}&locale=ru_RU`), /Открыть на отдельной странице\./);
    assert.match(await fetched(`p=${bare}&locale=de_AT`), /Auf einer eigenen Seite öffnen\./);
    await newPost('?locale=ru_RU');
    await author.keyboard.type('/задача');
    await author.getByRole('option', { name: 'Boardlets' }).click();
    await button(author, 'Открыть конструктор').waitFor();
  });

  it('leaves a post readable, with a link that works, when it is switched off', async () => {
    await admin.goto(`${wordpress.origin}/wp-admin/plugins.php`);
    await admin.getByRole('link', { name: 'Deactivate Boardlets' }).click();
    await admin.getByText('Plugin deactivated.').waitFor();
    const content = await read(id);
    assert.equal(
      await content.innerText(),
      'Can Red force a win?\n\nPlay Red in this L-game puzzle.',
    );
    await content.getByRole('link').click();
    await choose(reader, 'B');
    await reader.getByText('Well done.').first().waitFor();
  });

  it('leaves nothing behind when it is deleted, and changes no post', async () => {
    const content = await stored(id);
    await admin.getByRole('link', { name: 'Delete Boardlets' }).click();
    await admin.getByText('was successfully deleted').first().waitFor();
    const left = await wordpress.php(
      `global $wpdb;
      return $wpdb->get_col("SELECT option_name FROM $wpdb->options WHERE option_name LIKE '%boardlets%'
        UNION SELECT meta_key FROM $wpdb->postmeta WHERE meta_key LIKE '%boardlets%'");`,
    );
    assert.deepEqual(
      [left, existsSync(`${wordpress.site}/wp-content/plugins/boardlets`)],
      [[], false],
    );
    assert.equal(await stored(id), content);
  });

  it('has raised no PHP notice', () => assert.deepEqual(wordpress.complaints(), []));
});

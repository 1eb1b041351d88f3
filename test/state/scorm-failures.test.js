// Each call of a SCORM runtime fails in turn, in each way that it can.
import assert from 'node:assert/strict';
import { describe, it, mock } from 'node:test';
import { gradeIn, interactionsIn, launch, words } from './scorm-support.js';

// The session's time is sent only when it changes, so a real clock would vary the number of calls.
let now = 0;
mock.method(performance, 'now', () => (now += 1000));

const CALLS = ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish'];
const WORKING = () => undefined;

const failing = (call, how, element = '') =>
  function fault(name, [first]) {
    return name === call && first.includes(element) && how;
  };

/** A pupil has solved two puzzles of three, one of them at the second try. */
function begun() {
  const pupil = launch();
  pupil.answer(0, 'A', 'B');
  pupil.solve(1);
  return pupil.leave();
}

/** All that a server holds, but for times and the random seed. */
const heldBy = (server) =>
  Object.fromEntries(
    Object.entries(server)
      .filter(([name]) => !name.endsWith('time'))
      .map(([name, value]) => [name, value.replace(/"seed":"\w*",/, '')]),
  );

function finish(pupil) {
  pupil.solve(2);
  return pupil.leave();
}

const FINISHED = heldBy(finish(launch(begun())));

for (const how of ['false', 'code', 'throw']) {
  describe(`a platform that fails by ${how}`, () => {
    const reads = launch().platform.calls.filter(({ name }) => name === 'LMSGetValue');
    const atLaunch = [['LMSInitialize', ''], ...reads.map(({ name, args }) => [name, args[0]])];

    for (const [call, element] of atLaunch) {
      it(`in ${call}(${element}) has nothing overwritten, and gets both visits’ work later`, () => {
        const before = begun();
        const fault = failing(call, how, element);
        const leaver = launch({ ...before }, { fault });
        leaver.answer(0, 'C');
        assert.deepEqual(leaver.leave(), before);

        const pupil = launch({ ...before }, { fault });
        assert.deepEqual([pupil.session.trouble, pupil.session.isWorkAtRisk], ['unreached', false]);
        pupil.solve(0, 2);
        assert.deepEqual([pupil.session.trouble, pupil.session.isWorkAtRisk], ['unreached', true]);
        pupil.platform.fault = WORKING;
        pupil.session.report();
        assert.equal(pupil.session.trouble, null);
        assert.deepEqual(gradeIn(pupil.server), ['83', 'completed']);
        assert.equal(launch(pupil.leave()).set.state.score, 250);
      });
    }

    for (const [call, element, trouble] of [
      ['LMSCommit', '', 'unsent'],
      ['LMSSetValue', '', 'unsent'],
      ['LMSSetValue', 'score.raw', 'unsent'],
      ['LMSSetValue', 'lesson_status', 'unsent'],
      ['LMSSetValue', 'suspend_data', 'unsent'],
      ['LMSSetValue', 'interactions', 'answers-unsent'],
    ]) {
      it(`in ${call}(${element}) is shown as ${trouble} until another try delivers it all`, () => {
        const pupil = launch(begun());
        pupil.platform.fault = failing(call, how, element);
        pupil.solve(2);
        assert.equal(pupil.session.trouble, trouble);
        pupil.session.report();
        assert.equal(pupil.session.trouble, trouble);
        assert.notDeepEqual(heldBy(pupil.server), FINISHED);
        pupil.platform.fault = WORKING;
        pupil.session.report();
        assert.equal(pupil.session.trouble, null);
        assert.deepEqual(heldBy(pupil.server), FINISHED);
      });
    }

    it('in LMSFinish has it all already, and the lesson carries on if the page comes back', () => {
      const pupil = launch(begun(), { fault: failing('LMSFinish', how) });
      assert.deepEqual(heldBy(finish(pupil)), FINISHED);
      assert.equal(pupil.session.trouble, 'unsent');
      pupil.session.report();
      assert.equal(pupil.session.trouble, null);
    });

    it('once, at any call of a visit, either says so or has it all, and ends with it all', () => {
      const before = begun();
      const failed = new Set();
      for (let turn = 0, count = Infinity; turn < count; turn++) {
        let calls = 0;
        const fault = (name) => calls++ === turn && failed.add(name) && how;
        const pupil = launch({ ...before }, { fault });
        pupil.solve(2);
        if (!pupil.session.trouble) assert.deepEqual(heldBy(pupil.server), FINISHED, `${turn}`);
        assert.deepEqual(heldBy(pupil.leave()), FINISHED, `${turn}`);
        count = calls;
      }
      assert.deepEqual([...failed], CALLS);
    });

    it('from any call to the end of the visit is mended by the next launch', () => {
      const before = begun();
      const scores = new Set();
      for (let turn = 0, hasFailed = true; turn < 200 && hasFailed; turn++) {
        let calls = 0;
        // The first commit of the answer is lost too, so that each step of sending again is tried.
        let commits = 0;
        const fault = (name) =>
          (calls++ >= turn || (name === 'LMSCommit' && ++commits === 2)) && how;
        const pupil = launch({ ...before }, { fault });
        finish(pupil);
        hasFailed = calls > turn;
        assert.ok(Number(pupil.server['cmi.core.score.raw']) >= 50, `${turn}`);
        const next = launch(pupil.server);
        scores.add(next.set.state.score);
        const isWhole = next.set.state.solved === 3;
        if (isWhole) assert.deepEqual(heldBy(next.leave()), FINISHED, `${turn}`);
        else assert.deepEqual(heldBy(finish(next)), FINISHED, `${turn}`);
      }
      assert.deepEqual([...scores], [150, 250]);
    });
  });
}

describe('a platform', () => {
  it('that kept 67 and “incomplete” beside finished progress is mended by a launch alone', () => {
    const pupil = launch();
    pupil.solve(0, 1);
    const stale = { ...pupil.server };
    const next = launch({ ...stale, 'cmi.suspend_data': finish(pupil)['cmi.suspend_data'] });
    assert.deepEqual(gradeIn(stale), ['67', 'incomplete']);
    assert.deepEqual(gradeIn(next.server), ['100', 'completed']);
    assert.equal(interactionsIn(next.server)[2], 'puzzle-3 choice [b] b correct');
  });

  it('that lost the first commit is sent “incomplete” again', () => {
    const pupil = launch({}, { fault: failing('LMSCommit', 'false') });
    pupil.platform.fault = WORKING;
    pupil.session.report();
    assert.deepEqual(gradeIn(pupil.server), [undefined, 'incomplete']);
  });

  it('that refuses the score is not given a status that would close the attempt', () => {
    const server = { ...begun(), 'cmi.student_data.mastery_score': '80' };
    finish(launch(server, { fault: failing('LMSSetValue', 'false', 'score.raw') }));
    assert.deepEqual(gradeIn(server), ['50', 'incomplete']);
    assert.deepEqual(gradeIn(launch(server).server), ['83', 'passed']);
  });

  it('that refuses the status is not left to complete an untouched attempt', () => {
    const pupil = launch({}, { fault: failing('LMSSetValue', 'false', 'lesson_status') });
    assert.deepEqual(gradeIn(pupil.leave()), [undefined, undefined]);
  });

  it('that was reached late still counts the earlier mistakes', () => {
    const first = launch();
    first.answer(0, 'A');
    const pupil = launch(first.leave(), { fault: failing('LMSInitialize', 'false') });
    pupil.answer(0, 'A');
    pupil.answer(0, 'C', 'B');
    pupil.platform.fault = WORKING;
    pupil.session.report();
    assert.deepEqual([pupil.set.state.score, ...gradeIn(pupil.server)], [25, '8', 'incomplete']);
    assert.equal(JSON.parse(pupil.set.save()).seed, JSON.parse(first.set.save()).seed);
  });

  it('that was reached late is given the newer of two written answers', () => {
    const questions = [words('Why?')];
    const first = launch({}, { questions });
    first.answer(0, 'Old');
    const pupil = launch(first.leave(), { questions, fault: failing('LMSGetValue', 'code') });
    pupil.answer(0, 'New');
    pupil.platform.fault = WORKING;
    assert.deepEqual(interactionsIn(pupil.leave()), ['puzzle-1 fill-in [] New neutral']);
  });

  it('whose session has begun already is used', () => {
    const pupil = launch(begun(), { fault: failing('LMSInitialize', 'false') });
    pupil.platform.fault = WORKING;
    pupil.platform.API.LMSInitialize('');
    assert.deepEqual(heldBy(finish(pupil)), FINISHED);
  });

  it('that has only the mandatory elements is no trouble', () => {
    const fault = (_, [name]) =>
      /interactions|student_data|lesson_mode|\.m(in|ax)/.test(name) && '401';
    const pupil = launch({}, { fault });
    pupil.solve(0, 1, 2);
    assert.deepEqual([pupil.session.trouble, ...gradeIn(pupil.server)], [null, '100', 'completed']);
  });
});

// A learning platform for tests. It imports nothing, so that a page can use it too.

/**
 * scorm-again checks each call, and `server` holds what has really arrived. Like Moodle, it sends
 * only what has changed since its last request, even if that one failed, and it judges the attempt
 * when it finishes. `fault(call, args)` may return `'false'`, `'code'` or `'throw'`, or an error code.
 */
export function learningPlatform(Scorm12API, server = {}) {
  const runtime = new Scorm12API({ logLevel: 5 });
  const values = { 'cmi.core.lesson_status': 'not attempted', ...server };
  for (const [name, value] of Object.entries(values)) {
    if (!/interactions|exit|session_time/.test(name)) {
      const path = name.split('.');
      const last = path.pop();
      path.reduce((object, key) => object[key], runtime)[last] = value;
    }
  }
  const treatedAsSent = { ...values };
  const platform = { server, calls: [], fault: () => undefined, API: {} };
  let error = '0';

  function judge() {
    const [score, mark] = [values['cmi.core.score.raw'], values['cmi.student_data.mastery_score']];
    if (values['cmi.core.lesson_status'] === 'not attempted')
      values['cmi.core.lesson_status'] = 'completed';
    if (score && mark)
      values['cmi.core.lesson_status'] = Number(score) >= Number(mark) ? 'passed' : 'failed';
  }

  function request(arrives) {
    for (const [name, value] of Object.entries(values)) {
      if (arrives && treatedAsSent[name] !== value) server[name] = value;
      treatedAsSent[name] = value;
    }
  }

  function perform(name, args) {
    const fault = platform.fault(name, args);
    if (name === 'LMSFinish') judge();
    if (name === 'LMSCommit' || name === 'LMSFinish') request(!fault);
    if (fault) {
      error = fault === 'code' ? '101' : /^\d+$/.test(fault) ? fault : '0';
      if (fault === 'throw') throw new Error('The platform is down');
      if (fault === 'false') return 'false';
      return name === 'LMSGetValue' ? '' : String(fault === 'code');
    }
    const result = runtime[name](...args);
    error = runtime.LMSGetLastError();
    if (name === 'LMSSetValue' && result === 'true') {
      values[args[0]] = args[0].includes('.score.') ? String(Number(args[1])) : args[1];
    }
    platform.calls.push({ name, args, result, error });
    return result;
  }

  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    platform.API[name] = (...args) => perform(name, args);
  }
  platform.API.LMSGetLastError = () => error;
  return platform;
}

/** Each interaction that a server holds, on one line: its id, type, right answers, answer and result. */
export function interactionsIn(server) {
  const lines = [];
  for (let index = 0; `cmi.interactions.${index}.id` in server; index++) {
    const field = (name) => server[`cmi.interactions.${index}.${name}`];
    const right = [0, 1].map((each) => field(`correct_responses.${each}.pattern`)).filter(Boolean);
    const answer = field('result') ? [`[${right.join('|')}]`, field('student_response')] : [];
    lines.push([field('id'), field('type'), ...answer, field('result')].join(' ').trim());
  }
  return lines;
}

export const gradeIn = (server) => [server['cmi.core.score.raw'], server['cmi.core.lesson_status']];

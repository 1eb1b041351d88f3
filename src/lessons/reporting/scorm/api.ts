/** The calls of a SCORM 1.2 runtime. All should return strings, but some platforms do not. */
export interface ScormApi {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSGetLastError?(): unknown;
}

function* withAncestors(start: Window | null): Generator<Window> {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) yield frame;
}

function apiOf(frame: Window): ScormApi | undefined {
  try {
    // An element with the id `API` is a property of its window too.
    const { API } = frame as { API?: Partial<ScormApi> };
    return API?.LMSInitialize ? (API as ScormApi) : undefined;
  } catch {
    // A frame from another origin cannot be read, but one beyond it may be ours.
    return undefined;
  }
}

/** Looks up through the parents, and then through those of the window that opened ours. */
export function findApi(start: Window): ScormApi | undefined {
  const frames = [...withAncestors(start)];
  const opened = frames.flatMap((frame) => [...withAncestors(frame.opener as Window | null)]);
  return [...frames, ...opened].map(apiOf).find(Boolean);
}

const twoDigits = (number: number) => String(Math.floor(number)).padStart(2, '0');

/** `HHHH:MM:SS.ss` */
export function timeSpan(ms: number): string {
  const hours = String(Math.min(9999, Math.floor(ms / 3_600_000))).padStart(4, '0');
  return `${hours}:${twoDigits((ms / 60_000) % 60)}:${twoDigits((ms / 1000) % 60)}.${twoDigits((ms / 10) % 100)}`;
}

export const timeOfDay = (date: Date): string =>
  [date.getHours(), date.getMinutes(), date.getSeconds()].map(twoDigits).join(':');

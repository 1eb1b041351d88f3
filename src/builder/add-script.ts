/** Resolves to true once a script has run, or to false if it has failed to load. */
export const addScript = (src: string): Promise<boolean> =>
  new Promise((resolve) => {
    const [onload, onerror] = [() => resolve(true), () => resolve(false)];
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

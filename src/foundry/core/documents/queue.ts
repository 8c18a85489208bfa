export type Queue = <T>(task: () => Promise<T>) => Promise<T>;

/** Makes a function that runs the tasks that it is given one after another, whether or not they fail. */
export function makeQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}

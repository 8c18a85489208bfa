import { reportFault, runOrReportFault } from "./strict.ts";

type Callback = (...args: never[]) => unknown;

interface Listener {
  hook: string;
  id: number;
  callback: Callback;
  once: boolean;
}

let listeners: Listener[] = [];
let lastId = 0;

function callListener(listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(listener.hook, listener.id);
  return runOrReportFault((): unknown => Reflect.apply(listener.callback, undefined, args));
}

/** Foundry's event bus. Listeners are called synchronously, and a promise that one returns is not awaited. */
export const Hooks = {
  on(hook: string, callback: Callback, { once = false } = {}): number {
    if (hook === "renderChatMessage")
      reportFault("The renderChatMessage hook is deprecated: use renderChatMessageHTML.");
    listeners.push({ hook, id: ++lastId, callback, once });
    return lastId;
  },

  once(hook: string, callback: Callback): number {
    return Hooks.on(hook, callback, { once: true });
  },

  off(hook: string, which: number | Callback): void {
    listeners = listeners.filter((other) => other.hook !== hook || (other.id !== which && other.callback !== which));
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listeners.filter((other) => other.hook === hook)) callListener(listener, args);
    return true;
  },

  /** Stops at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return listeners
      .filter((other) => other.hook === hook)
      .every((listener) => {
        const answer = callListener(listener, args);
        if (answer instanceof Promise) {
          void answer.then(
            (resolved) => resolved === false && reportFault(`An async listener cannot veto the ${hook} hook.`),
          );
        }
        return answer !== false;
      });
  },
};

/** Even an `import()` of what is loaded waits behind the browser's painting. Something as frequent as a redraw should not. */
export function loadOnce<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => (loading ??= load());
}

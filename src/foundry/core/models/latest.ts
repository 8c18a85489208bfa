/**
 * Foundry builds a document's `system` anew at each update, so a model that was held across an `await` goes stale.
 * This gives the one that the document has now.
 */
export function latest<Model extends { parent: { system: unknown } }>(model: Model): Model {
  const { system } = model.parent;
  // A model of the same class is of the same type.
  return system instanceof model.constructor ? (system as Model) : model;
}

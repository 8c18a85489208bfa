/** Turns a document's rich text into HTML with its links and rolls. A formula in an owned item reads the owner's fields. */
export function enrich(
  text: string,
  document: Actor.Implementation | Item.Implementation,
  { secrets }: { readonly secrets: boolean },
): Promise<string> {
  const rollData = (document instanceof Item ? (document.actor ?? document) : document).getRollData();
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(text, {
    secrets,
    relativeTo: document,
    rollData,
  });
}

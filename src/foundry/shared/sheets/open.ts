export function openSheet(document: unknown): void {
  const sheet =
    (document instanceof Actor ||
      document instanceof Item ||
      document instanceof ActiveEffect ||
      document instanceof JournalEntry) &&
    document.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
}

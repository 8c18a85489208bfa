/**
 * Plain text as HTML that stays plain in a chat message, where Foundry would make links and rolls of `@UUID[…]`,
 * `[[…]]` and addresses. It finds those within one text node, so an element round their first mark is enough.
 */
export function unenriched(text: string): Handlebars.SafeString {
  return new Handlebars.SafeString(Handlebars.escapeExpression(text).replaceAll(/[@[]|:(?=\/\/)/g, "<span>$&</span>"));
}

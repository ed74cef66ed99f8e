const KEPT = /[^\s'"`‘’“”\u200b]/.source;
// Matches what stays. A pattern for the trailing run would take quadratic time on a long run inside the text.
const INNER = new RegExp(`${KEPT}(?:.*${KEPT})?`, 's');

/** Drops the whitespace and quotes that come along when a value is pasted or read from a file. */
export function unquote(text: string): string {
  return INNER.exec(text)?.[0] ?? '';
}

/** Puts a text that a model or a tool wrote between tags which it cannot close. */
export function fenced(tag: string, text: string, attributes: Record<string, string> = {}): string {
  const named = Object.entries(attributes).map(
    ([name, value]) => ` ${name}=${JSON.stringify(value).replaceAll('<', '\\u003c')}`,
  );
  const inert = text.replaceAll(new RegExp(`<(?=\\s*/?\\s*${tag})`, 'gi'), '&lt;');
  return `<${tag}${named.join('')}>\n${inert}\n</${tag}>`;
}

import { Lexer, type MarkedToken, type Token } from 'marked';

/** The words of a short piece of Markdown on one line, for a list that has no room to draw it. */
export function plainText(markdown: string): string {
  return wordsOf(Lexer.lex(markdown), ' ').replaceAll(/\s+/g, ' ').trim();
}

function wordsOf(tokens: Token[], between = ''): string {
  return (tokens as MarkedToken[]).map(wordsIn).join(between);
}

function wordsIn(token: MarkedToken): string {
  switch (token.type) {
    case 'list':
      return token.items.map((item) => wordsOf(item.tokens, ' ')).join(' · ');
    case 'table':
      return [token.header, ...token.rows]
        .map((row) => row.map((cell) => wordsOf(cell.tokens)).join(', '))
        .join(' · ');
    case 'blockquote':
      return wordsOf(token.tokens, ' ');
    // Without its marks, struck text would pass for what the model meant.
    case 'del':
      return token.raw;
    default:
      if ('tokens' in token && token.tokens) return wordsOf(token.tokens);
      return 'text' in token ? token.text : ' ';
  }
}

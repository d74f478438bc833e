import { convert, type DomNode, type FormatCallback, type SelectorDefinition } from 'html-to-text';

export interface PageText {
  title: string;
  text: string;
}

// A long <base> would otherwise be repeated in every link.
const MAX_LINK_LENGTH = 2048;

const UNREAD = ['nav', 'svg', 'template', 'iframe', 'select', '[hidden]', '[role=navigation]'];
const LINES = ['tr', 'dt', 'dd', 'li', 'caption', 'figcaption', 'summary', 'address'];

const SELECTORS: SelectorDefinition[] = [
  ...UNREAD.map((selector) => ({ selector, format: 'skip' })),
  ...LINES.map((selector) => ({
    selector,
    format: 'block',
    options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
  })),
  ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: 'markedHeading' })),
  ...['td', 'th'].map((selector) => ({ selector, format: 'cell' })),
  // Or 10 to the 6th would read as 106.
  { selector: 'sup', format: 'inlineSurround', options: { prefix: '^' } },
  { selector: 'a', format: 'link' },
  { selector: 'img', format: 'description' },
  { selector: 'title', format: 'title' },
  { selector: 'base', format: 'base' },
];

const markedHeading: FormatCallback = ({ name = '', children }, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 2 });
  builder.addInline(`${'#'.repeat(Number(name.slice(1)))} `);
  walk(children, builder);
  builder.closeBlock({ trailingLineBreaks: 2 });
};

const cell: FormatCallback = ({ children }, walk, builder) => {
  walk(children, builder);
  builder.addInline(' | ');
};

const description: FormatCallback = (element, _walk, builder) => {
  const alt = attribute(element, 'alt')?.trim();
  if (alt) builder.addInline(` [image: ${alt}] `);
};

/** What a person would read on a page, with its headings, lists, table rows and links. */
export function readHtml(html: string, url: string): PageText {
  let title: string | undefined;
  let base = url;
  const formatters: Record<string, FormatCallback> = {
    markedHeading,
    cell,
    description,
    title({ children }) {
      title ??= children.map(({ data }) => data).join('');
    },
    base(element) {
      base = URL.parse(attribute(element, 'href') ?? '', url)?.href ?? base;
    },
    link(element, walk, builder) {
      walk(element.children, builder);
      const href = attribute(element, 'href');
      const target = href && !href.startsWith('#') && URL.parse(href, base);
      if (
        target &&
        /^(https?|mailto):$/.test(target.protocol) &&
        target.href.length <= MAX_LINK_LENGTH
      ) {
        builder.addInline(` <${target.href}> `);
      }
    },
  };
  const text = convert(html, {
    baseElements: { selectors: [] },
    wordwrap: false,
    selectors: SELECTORS,
    formatters,
  });
  return { title: title ?? '', text: text.trim() };
}

function attribute({ attribs }: DomNode, name: string): string | undefined {
  return (attribs as Record<string, string | undefined>)[name];
}

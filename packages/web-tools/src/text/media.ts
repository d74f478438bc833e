export interface Media {
  /** `unstated` is told by its content. */
  kind: 'html' | 'xml' | 'text' | 'unstated';
  charset?: string;
}

const KINDS: [type: RegExp, kind: Media['kind']][] = [
  [/^$/, 'unstated'],
  [/^(text\/html|application\/xhtml\+xml)$/, 'html'],
  [/^(text|application)\/(.+\+)?xml$/, 'xml'],
  [/^text\/|^application\/(.+\+)?(x-)?((nd)?json|yaml|toml|javascript)$/, 'text'],
];

/** What a `Content-Type` says, unless that is something other than text. */
export function mediaOf(header: string | null): Media | undefined {
  const [type = ''] = (header ?? '').toLowerCase().split(/[;,]/);
  const kind = KINDS.find(([pattern]) => pattern.test(type.trim()))?.[1];
  return kind && { kind, charset: /;\s*charset=["']?([\w.:-]+)/i.exec(header ?? '')?.[1] };
}

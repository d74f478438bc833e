import { RE2JS } from 're2js';

interface Matcher {
  test(text: string): boolean;
}

// What `\s` matches in JSON Schema's dialect, but not in RE2's.
const UNUSUAL_SPACE = /[^\S\t\n\f\r ]/g;

const ENGINES: ((pattern: string) => Matcher)[] = [
  compileLinear,
  (pattern) => new RegExp(pattern, 'u'),
  (pattern) => new RegExp(pattern),
];

/** A pattern in a dialect that no engine here reads is left for the server to enforce. */
export function compilePattern(pattern: string): Matcher & { toString(): string } {
  const matcher = firstThatReads(pattern);
  // Ajv tells patterns apart by their string form.
  return { test: (text) => matcher?.test(text) ?? true, toString: () => pattern };
}

/** RE2 takes linear time whatever the pattern, but has no lookahead or back-references. */
function compileLinear(pattern: string): Matcher {
  const linear = RE2JS.compile(RE2JS.translateRegExp(pattern));
  return { test: (text) => linear.test(text) || linear.test(text.replaceAll(UNUSUAL_SPACE, ' ')) };
}

function firstThatReads(pattern: string): Matcher | undefined {
  for (const compile of ENGINES) {
    try {
      return compile(pattern);
    } catch {
      continue;
    }
  }
  return undefined;
}

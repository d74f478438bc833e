import type { ListedTool } from '@capstan/contracts';
import { prefixOf } from './names.ts';

export type ToolIdentity = Pick<ListedTool, 'name' | 'upstream'>;

export function isGranted({ name, upstream }: ToolIdentity, grants: string[]): boolean {
  const spellings = upstream ? [name, prefixOf(upstream.server) + upstream.name] : [name];
  return grants.some((grant) => spellings.some((spelling) => matches(grant, spelling)));
}

/** Whether any tool that the server might have would be granted. */
export function reachesServer(server: string, grants: string[]): boolean {
  return reaches(prefixOf(server), grants);
}

/** Whether any tool whose name begins so would be granted. */
export function reaches(prefix: string, grants: string[]): boolean {
  return grants.some((grant) => {
    const [head = ''] = grant.split('*');
    return head.startsWith(prefix) || (head !== grant && prefix.startsWith(head));
  });
}

// A regular expression would backtrack without bound on a grant with many wildcards.
function matches(grant: string, name: string): boolean {
  const [head = '', ...middle] = grant.split('*');
  const tail = middle.pop();
  if (tail === undefined) return grant === name;
  if (!name.startsWith(head)) return false;

  let position = head.length;
  for (const part of middle) {
    const found = name.indexOf(part, position);
    if (found === -1) return false;
    position = found + part.length;
  }
  return name.slice(position).endsWith(tail);
}

import { UnreadableError } from '../import/limits.ts';
import type { Node } from './schema.ts';

interface Visit {
  id: string;
  node: Node;
  parentId: string | undefined;
  isLeaf: boolean;
}

/** A chat's nodes, depth first and the older sibling first. It keeps its own stack, as chats get long. */
export function walkOrder(mapping: Record<string, Node>): Visit[] {
  const nodes = new Map(Object.entries(mapping));
  // Some exports link their nodes in one direction only.
  const listedBy = new Map(
    [...nodes].flatMap(([id, { children = [] }]) =>
      children.map((child, place) => [child, { id, place }] as const),
    ),
  );
  const linked = [...nodes].map(([id, node]) => {
    const parentId = node.parent ?? listedBy.get(id)?.id;
    return {
      id,
      node,
      parentId: parentId !== undefined && nodes.has(parentId) ? parentId : undefined,
    };
  });
  const placeOf = ({ id, node }: Omit<Visit, 'isLeaf'>): number =>
    listedBy.get(id)?.place ?? (Date.parse(node.message?.create_time ?? '') || 0);
  const childrenOf = Map.groupBy(
    linked.toSorted((one, other) => placeOf(one) - placeOf(other)).toReversed(),
    ({ parentId }) => parentId,
  );

  const visits: Visit[] = [];
  const waiting = childrenOf.get(undefined) ?? [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const children = childrenOf.get(next.id) ?? [];
    visits.push({ ...next, isLeaf: children.length === 0 });
    for (const child of children) waiting.push(child);
  }
  if (visits.length < nodes.size) throw new UnreadableError('Its messages form a loop.');
  return visits;
}

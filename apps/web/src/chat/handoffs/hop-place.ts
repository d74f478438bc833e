const HASH = /^#hop-([\da-f-]+)$/;

export function hopHash(hopId: string): string {
  return `#hop-${hopId}`;
}

/** What the address points to. It is marked `data-hop`, since a plan can show one hop twice. */
export function findLinkedHop(within: Element): Element | null {
  const hopId = HASH.exec(location.hash)?.[1];
  return hopId ? within.querySelector(`[data-hop="${hopId}"]`) : null;
}

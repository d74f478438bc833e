/** Follows the person's message, and says which servers the turn must do without. It quotes no server. */
export function setAsideNote(setAside: string[] = []): string {
  if (setAside.length === 0) return '';
  const names = setAside.map((name) => `"${name}"`).join(', ');
  return `\n\n[A note from Capstan: The tools of these MCP servers are not available in this turn: \
${names}. The person has been shown why, for example that they must first connect their account on \
the Connections page. If the request needs those tools, say so.]`;
}

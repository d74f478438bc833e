// A server chooses its ids and the names of its tools. In the log they are set apart, so that none
// can collide with another's or pass for one of Capstan's. The server gets its own back as history.

const TOOL_PREFIX = 'remote__';
const ID_PREFIX = /^remote-\d+-\d+:/;

/** `serial` must be unique in the turn. */
export function logId(turnPosition: number, serial: number, remoteId: string): string {
  return `remote-${turnPosition}-${serial}:${remoteId}`;
}

export function remoteIdOf(id: string): string {
  return id.replace(ID_PREFIX, '');
}

export function logToolName(remoteName: string): string {
  return TOOL_PREFIX + remoteName;
}

/** Undefined for a call that no remote agent made. */
export function remoteToolNameOf(name: string): string | undefined {
  return name.startsWith(TOOL_PREFIX) ? name.slice(TOOL_PREFIX.length) : undefined;
}

// No HTTP header can hold the arrow, so no message of a person's can take one of these keys first.

export function hopKey(hopId: string): string {
  return `hop→${hopId}`;
}

export function followUpKey(askingTurnId: string): string {
  return `follow-up→${askingTurnId}`;
}

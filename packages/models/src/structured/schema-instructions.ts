export function schemaInstructions(schema: Record<string, unknown>): string {
  return [
    'Your final answer is read by a program. Write it as one JSON value that meets the JSON Schema',
    'below, with no text before or after it and no code fence.',
    '',
    JSON.stringify(schema),
  ].join('\n');
}

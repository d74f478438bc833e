const TABLE_ENDING = /\.(?:(?:csv|tsv|tab|psv|json|jsonl|ndjson)(?:\.gz)?|xls[xmb]?|ods|parquet)$/i;

/** Whether a file's name promises a table. Only reading it tells for sure. */
export function mayHoldTable(path: string): boolean {
  return TABLE_ENDING.test(path);
}

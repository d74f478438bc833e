import type { Column } from '@capstan/contracts';
import pg from 'pg';

const { builtins } = pg.types;

const TYPE_NAMES = new Map<number, string>([
  [builtins.BOOL, 'BOOLEAN'],
  [builtins.INT2, 'SMALLINT'],
  [builtins.INT4, 'INTEGER'],
  [builtins.INT8, 'BIGINT'],
  [builtins.NUMERIC, 'DECIMAL'],
  [builtins.FLOAT4, 'FLOAT'],
  [builtins.FLOAT8, 'DOUBLE'],
  [builtins.DATE, 'DATE'],
  [builtins.TIME, 'TIME'],
  [builtins.TIMESTAMP, 'TIMESTAMP'],
  [builtins.TIMESTAMPTZ, 'TIMESTAMP WITH TIME ZONE'],
  [builtins.INTERVAL, 'INTERVAL'],
  [builtins.UUID, 'UUID'],
  [builtins.JSON, 'JSON'],
  [builtins.JSONB, 'JSON'],
  [builtins.BYTEA, 'BLOB'],
]);

/** Names types, and numbers the columns whose names are taken, as DuckDB does. */
export function columnsOf(fields: pg.FieldDef[]): Column[] {
  const taken = new Set<string>();
  return fields.map((field) => {
    let { name } = field;
    for (let number = 1; taken.has(name); number++) name = `${field.name}_${number}`;
    taken.add(name);
    return { name, type: TYPE_NAMES.get(field.dataTypeID) ?? 'VARCHAR' };
  });
}

import { allPages, CapstanError, type ConfigDocument, type ConfigInput } from '@capstan/client';
import { connect } from '../connect.ts';
import { printable } from '../terminal/printable.ts';
import { readInput } from '../terminal/read-input.ts';
import type { Path } from './locate.ts';
import { modelWarnings } from './model-warnings.ts';
import { parseConfig, type Problem } from './parse-config.ts';

const SECTIONS: Record<string, keyof ConfigInput> = {
  provider: 'providers',
  profile: 'profiles',
  agent: 'agents',
  'spend cap': 'spendCaps',
  'saved query': 'savedQueries',
};

export async function apply(file: string): Promise<void> {
  const parsed = parseConfig(await readInput(file));
  if (!parsed.ok) throw notApplied(file, parsed.problems);
  const client = connect();
  let stored: ConfigDocument;
  try {
    stored = await client.applyConfig(parsed.config);
  } catch (error) {
    if (!(error instanceof CapstanError) || error.status !== 400) throw error;
    const problems = error.message.split(/(?<=\.) (?=[A-Z])/).map((message) => {
      const path = entryNamedIn(message, parsed.config);
      return { line: path && parsed.lineOf(path), message };
    });
    throw notApplied(file, problems);
  }

  const sections = Object.entries(parsed.config).filter(([, entries]) => entries.length > 0);
  console.log(sections.length > 0 ? `Applied ${file}.` : `${file} names no entries.`);
  for (const [section, entries] of sections) {
    console.log(`  ${section}: ${entries.map(({ name }) => name).join(', ')}`);
  }
  // The file has been applied, so the command must not fail for want of its warnings.
  const models = await allPages((page) => client.profiles.models(page)).catch(() => []);
  for (const warning of modelWarnings(parsed.config, stored, models))
    console.error(printable(warning));
}

/** The server's sentences name the entry at fault first, as in `Agent "helper" names…`. */
function entryNamedIn(sentence: string, config: ConfigInput): Path | undefined {
  const [, kind = '', name] =
    /(provider|profile|agent|spend cap|saved query) "(.+?)"/i.exec(sentence) ?? [];
  const section = SECTIONS[kind.toLowerCase()];
  if (!section) return undefined;
  const index = config[section]?.findIndex((entry) => entry.name === name) ?? -1;
  return index === -1 ? undefined : [section, index];
}

function notApplied(file: string, problems: Partial<Problem>[]): Error {
  const lines = problems.map(
    ({ line, message }) => `${line ? `${file}:${line}` : file}: ${message}`,
  );
  return new Error(['Nothing was applied.', ...lines].join('\n'));
}

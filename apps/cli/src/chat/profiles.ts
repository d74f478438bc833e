import { allPages, describeAmount, type ProfileSummary } from '@capstan/client';
import { connect } from '../connect.ts';
import { exactJson } from '../terminal/exact-json.ts';
import { printable } from '../terminal/printable.ts';

export async function listProfiles({ json }: { json?: boolean }): Promise<void> {
  const client = connect();
  const items = await allPages((page) => client.profiles.list(page));
  if (json) console.log(exactJson({ items }));
  else console.log(printable(items.map(describeProfile).join('\n')) || 'There are no profiles.');
}

function describeProfile(profile: ProfileSummary): string {
  const { name, model, description, reasoning, reasoningLevels, maxUsd } = profile;
  const levels = reasoningLevels.map((level) => marked(level, level === reasoning));
  const details = [
    description,
    levels.length > 0 && `Reasoning: ${levels.join(', ')}`,
    maxUsd !== null && `At most ${describeAmount(maxUsd, 'usd')} a message`,
  ];
  return [`${marked(name, profile.default)}: ${model}`, ...details.filter(Boolean)].join('\n  ');
}

function marked(name: string, isDefault: boolean): string {
  return isDefault ? `${name} (default)` : name;
}

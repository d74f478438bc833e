import { describeIssues } from '../describe-issues.ts';
import { settingsSchema, type Settings } from './table.ts';

/** Reads the settings from an environment, in which an empty value counts as unset. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new Error(`Invalid setting. ${describeIssues(parsed.error.issues)}`);
  return parsed.data;
}

/** For a setting that `up` provides, but that a service started by other means must be given. */
export function requireSetting<Name extends keyof Settings>(
  settings: Settings,
  name: Name,
): NonNullable<Settings[Name]> {
  const value = settings[name];
  if (value === undefined) throw new Error(`${name} is not set. Set it, or use \`capstan up\`.`);
  return value;
}

/** The origin at which people reach this deployment. */
export function publicUrl(settings: Settings): string {
  if (settings.CAPSTAN_PUBLIC_URL) return new URL(settings.CAPSTAN_PUBLIC_URL).origin;
  const host = ['0.0.0.0', '::'].includes(settings.CAPSTAN_HOST)
    ? '127.0.0.1'
    : settings.CAPSTAN_HOST;
  return `http://${host.includes(':') ? `[${host}]` : host}:${settings.CAPSTAN_PORT}`;
}

/** How long an interrupt waits for its answer, and how long that answer holds. */
export function answerSeconds(settings: Settings): number {
  return settings.CAPSTAN_APPROVAL_HOURS * 3600;
}

export const DESCRIPTION =
  'Proposes a schedule: a prompt that an agent answers again and again, with nobody watching. ' +
  'The person is asked to approve it, and then gets each result in their inbox. ' +
  'Use it only when they want something done regularly.';

export const FIELDS = {
  name: 'A short title',
  prompt: 'What each run is asked. A run does not see this conversation, so say all that it needs',
  cadence:
    'When it runs. Times are HH:MM. A monthly day is 1 to 31, or "last". A cron expression has five fields',
  timeZone: "The person's IANA time zone, such as Europe/Paris. Ask if you do not know it",
  agent: 'The name of the agent that runs it. Leave it out for yourself',
};

export function madeText(name: string, cadence: string, firstRun: string, link: string): string {
  return (
    `The schedule ${JSON.stringify(name)} is saved. ${cadence}, first on ${firstRun}. ` +
    `Its runs refuse calls that need approval, unless the person changes that on its page: ${link}`
  );
}

import { clip, excerpt } from '@capstan/contracts';
import type { Journal } from '@capstan/journal';
import { z } from 'zod';
import { stageCall } from '../../answer/ask-for.ts';
import { readAs } from '../../answer/read-as.ts';
import { respond } from '../../answer/respond.ts';
import { whyNoReply } from '../../answer/why-no-reply.ts';
import { routerPrompt } from './prompts.ts';
import { describeSetting, type Setting } from './setting.ts';

const KEY = 'route';

// The router is paid for in every turn, and what is asked stands at one end of a long message.
const REQUEST_CHARACTERS = 4000;
const FILES_CHARACTERS = 2000;
const REASON_CHARACTERS = 300;

const routeSchema = z.enum(['direct', 'plan']);
type Route = z.infer<typeof routeSchema>;

const ANSWER_SCHEMA = z.strictObject({ reason: z.string(), route: routeSchema });

const namedRoute = z.string().trim().toLowerCase().pipe(routeSchema);
const readChoice = readAs(z.object({ route: namedRoute, reason: z.string().trim().catch('') }));

const CHOSEN: Record<Route, string> = { direct: 'Answering directly.', plan: 'Making a plan.' };
const UNROUTED = 'Answering directly, because the router made no choice.';

/** Asks once, since the direct loop can take any request and a second call would only delay it. */
export async function chooseRoute(journal: Journal, setting: Setting): Promise<Route> {
  const request = excerpt(setting.request, REQUEST_CHARACTERS);
  const files = setting.files && excerpt(setting.files, FILES_CHARACTERS);
  const call = stageCall(
    'router',
    routerPrompt(setting),
    describeSetting({ ...setting, request, files }),
    ANSWER_SCHEMA,
  );
  const response = await respond(journal, KEY, call);

  const { route, reason = '' } = readChoice(response.text).value ?? {
    route: namedRoute.safeParse(response.text).data,
  };
  const [code, text] = route
    ? ['routed', `${CHOSEN[route]} ${clip(reason, REASON_CHARACTERS)}`]
    : ['unrouted', `${UNROUTED} ${whyNoReply(response)}`];
  journal.notice(KEY, { code, text: text.trim() });
  return route ?? 'direct';
}

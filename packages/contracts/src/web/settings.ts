import { z } from 'zod';
import { hostListSchema } from '../settings/host-list.ts';

export const webSettings = {
  CAPSTAN_SEARXNG_URL: z
    .url({ protocol: /^https?$/, error: 'must be a URL such as http://searxng:8080' })
    .optional()
    .describe('The SearXNG server that `web__search` asks. It may hold `user:password@`.'),
  CAPSTAN_WEB_PRIVATE_HOSTS: hostListSchema
    .optional()
    .describe('Hosts and ranges that `web__fetch` may read although they are not public.'),
};

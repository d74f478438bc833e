import { z } from 'zod';

const HOST = /^((\*?\.)?[\w-]+(\.[\w-]+)*\.?|\[[\da-f:]+\])(:\d{1,5})?$/i;
const range = z.union([z.cidrv4(), z.cidrv6()]);

function isHostList(list: string): boolean {
  const entries = list.split(/[\s,]+/).filter(Boolean);
  return entries.every((entry) => HOST.test(entry) || range.safeParse(entry).success);
}

export const webSettings = {
  CAPSTAN_SEARXNG_URL: z
    .url({ protocol: /^https?$/, error: 'must be a URL such as http://searxng:8080' })
    .optional()
    .describe('The SearXNG server that `web__search` asks. It may hold `user:password@`.'),
  CAPSTAN_WEB_PRIVATE_HOSTS: z
    .string()
    .refine(isHostList, 'must list hosts or ranges, such as wiki.corp.example:8443,10.2.0.0/16')
    .optional()
    .describe('Hosts and ranges that `web__fetch` may read although they are not public.'),
};

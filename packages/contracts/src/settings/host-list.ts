import { z } from 'zod';

const HOST = /^((\*?\.)?[\w-]+(\.[\w-]+)*\.?|\[[\da-f:]+\])(:\d{1,5})?$/i;
const range = z.union([z.cidrv4(), z.cidrv6()]);

function isHostList(list: string): boolean {
  const entries = list.split(/[\s,]+/).filter(Boolean);
  return entries.every((entry) => HOST.test(entry) || range.safeParse(entry).success);
}

/** Hosts, each with its subdomains and an optional port, and ranges of addresses. */
export const hostListSchema = z
  .string()
  .refine(isHostList, 'must list hosts or ranges, such as wiki.corp.example:8443,10.2.0.0/16');

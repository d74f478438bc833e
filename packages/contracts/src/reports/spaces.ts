import { z } from 'zod';
import { isOpenTo } from '../access/permissions.ts';
import type { Me } from '../access/users.ts';
import { nameSchema, teamsSchema } from '../config/fields.ts';

export const spaceSchema = z.strictObject({
  name: nameSchema,
  description: z.string().max(500).default(''),
  /** Who may view its reports. With none, everyone may. */
  teams: teamsSchema,
  /** Which of those may file reports in it. With none, all whose role lets them change things. */
  filingTeams: teamsSchema,
});
export type SpaceConfig = z.output<typeof spaceSchema>;

/** A space as someone who may view it sees it. */
export interface Space extends Pick<SpaceConfig, 'name' | 'description' | 'teams'> {
  mayFile: boolean;
}

export function spacesOf(spaces: SpaceConfig[], me: Pick<Me, 'teams' | 'permissions'>): Space[] {
  return spaces
    .filter((space) => isOpenTo(space, me))
    .map(({ filingTeams, ...space }) => ({
      ...space,
      mayFile: me.permissions.includes('tools.change') && isOpenTo({ teams: filingTeams }, me),
    }));
}

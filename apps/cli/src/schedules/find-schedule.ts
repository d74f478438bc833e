import { allPages, type Capstan, type Schedule } from '@capstan/client';

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** By its id, or by the name of one of the caller's own. */
export async function findSchedule({ schedules }: Capstan, wanted: string): Promise<Schedule> {
  if (ID.test(wanted)) return schedules.get(wanted);
  const own = await allPages((page) => schedules.list(page));
  const named = own.filter(({ name }) => name === wanted);
  const [first, second] = named;
  if (!first)
    throw new Error(`You have no schedule "${wanted}". \`capstan schedules\` lists them.`);
  if (!second) return first;
  const ids = named.map(({ id }) => id).join(', ');
  throw new Error(
    `${named.length} schedules are named "${wanted}". Give one of their ids: ${ids}.`,
  );
}

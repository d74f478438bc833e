import type { Hop } from '@capstan/client';
import { createContext } from 'react';

/** The hops of the thread on screen. A copy of a thread has its cards, but not its hops. */
export const HopsContext = createContext<Hop[] | undefined>(undefined);

import { createContext } from 'react';

/** Whether a composer below the messages takes the answer to a question. A record has none. */
export const HasComposerContext = createContext(false);

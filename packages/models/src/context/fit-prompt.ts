import type { ModelMessage, ModelRequest, Notice, Prompt } from '@capstan/contracts';

export interface Room {
  /** The model's window, as configured or as learnt. Absent if it is not known. */
  window?: number;
  /** The output ceiling that is wanted. */
  outputTokens: number;
  /** The most that history may take, by `mostInputTokens`, for the turn's budget to afford it. */
  historyTokens?: number;
  /** The most that the whole input may take, by the same count. */
  inputTokens?: number;
}

export type Fitting =
  | {
      outcome: 'fits';
      content: Omit<ModelRequest, 'parameters'>;
      /** The ceiling that the window leaves room for, at most the one that was wanted. */
      outputTokens: number;
      /** What the person should be told. Each code is shown once in a turn. */
      notices: Notice[];
    }
  | { outcome: 'too_large'; reason: string };

export function fitPrompt({ system, history, messages, ...rest }: Prompt, room: Room): Fitting {
  const opening: ModelMessage[] = system ? [{ role: 'system', text: system }] : [];
  const all = [...opening, ...history.turns.flatMap((turn) => turn.messages), ...messages];
  return {
    outcome: 'fits',
    content: { ...rest, messages: all },
    outputTokens: room.outputTokens,
    notices: [],
  };
}

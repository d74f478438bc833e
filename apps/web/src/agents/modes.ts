import type { AgentSummary } from '@capstan/client';

type Mode = AgentSummary['mode'];

export const MODE_WORDS: Record<Mode, { title: string; detail: string }> = {
  auto: { title: 'Auto', detail: 'Plans only when a request calls for it' },
  direct: { title: 'Direct', detail: 'Works through the request in one go' },
  plan: { title: 'Plan', detail: 'Splits the request into steps, and checks each' },
};

export const MODES = Object.keys(MODE_WORDS) as Mode[];

export const MODE_OPTIONS = MODES.map((value) => ({ value, label: MODE_WORDS[value].title }));

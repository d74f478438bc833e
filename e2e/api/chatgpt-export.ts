const START = Date.UTC(2024, 2, 1) / 1000;

function node(parent: string, role: string, text: string, minute: number): object {
  const content = { content_type: 'text', parts: [text] };
  return { parent, message: { author: { role }, content, create_time: START + minute * 60 } };
}

/** A `conversations.json`: a chat whose answer was regenerated, with the first on show, and an empty one. */
export const CHATGPT_EXPORT = [
  {
    title: 'Trip to Italy',
    create_time: START,
    update_time: START + 600,
    current_node: 'first',
    mapping: {
      root: { parent: null, message: null },
      question: node('root', 'user', 'Where to?', 1),
      first: node('question', 'assistant', 'Rome', 2),
      second: node('question', 'assistant', 'Naples', 3),
    },
  },
  { title: 'Never begun', mapping: {} },
];

import { writeFileSync } from 'node:fs';

// The format: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md

const WIDTH = 64;
const END = '<|im_end|>';
const NEVER = -20;
const ALIGNMENT = 32;
const TYPE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, byte: 6 };

const CHAT_TEMPLATE = [
  '{% if tools %}{{ tools | tojson }}{% endif %}',
  "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content or '' }}",
  '{% for c in m.tool_calls or [] %}<tool_call>{"name": "{{ c.function.name }}", ',
  '"arguments": {{ c.function.arguments | tojson }}}</tool_call>{% endfor %}<|im_end|>\n{% endfor %}',
  '{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}',
].join('');

/** The value of each number in a row's first half, and in its second. */
type Row = [number, number];

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const hex = (byte: number): string => byte.toString(16).toUpperCase().padStart(2, '0');

/** Each with its type, and its logit. Closing marks end the output. */
const TOKENS: [text: string, type: number, logit: number][] = [
  ['<unk>', TOKEN_TYPE.unknown, NEVER],
  ['<s>', TOKEN_TYPE.control, NEVER],
  [END, TOKEN_TYPE.control, 1],
  ...range(256).map((byte) => token(`<0x${hex(byte)}>`, TOKEN_TYPE.byte)),
  ...['▁', ...range(94).map((index) => String.fromCodePoint(33 + index))].map((text) =>
    token(text),
  ),
];

function token(text: string, type = TOKEN_TYPE.normal): [string, number, number] {
  if ('"}]'.includes(text)) return [text, type, 2];
  return [text, type, /^[a-z]$/.test(text) ? 0 : NEVER];
}

const uint32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const floats = (values: number[]): Buffer => Buffer.from(Float32Array.from(values).buffer);
const string = (text: string): Buffer =>
  Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const array = (type: number, items: Buffer[]): Buffer =>
  Buffer.concat([uint32(type), uint64(items.length), ...items]);

function metadata(contextWindow: number): [key: string, type: number, value: Buffer][] {
  const texts = TOKENS.map(([text]) => string(text));
  const types = TOKENS.map(([, type]) => uint32(type));
  return [
    ['general.architecture', TYPE.string, string('llama')],
    ['llama.context_length', TYPE.uint32, uint32(contextWindow)],
    ['llama.embedding_length', TYPE.uint32, uint32(WIDTH)],
    ['llama.feed_forward_length', TYPE.uint32, uint32(WIDTH)],
    ['llama.block_count', TYPE.uint32, uint32(1)],
    ['llama.attention.head_count', TYPE.uint32, uint32(1)],
    ['llama.attention.layer_norm_rms_epsilon', TYPE.float32, floats([1e-5])],
    ['tokenizer.ggml.model', TYPE.string, string('llama')],
    ['tokenizer.ggml.tokens', TYPE.array, array(TYPE.string, texts)],
    ['tokenizer.ggml.token_type', TYPE.array, array(TYPE.int32, types)],
    ['tokenizer.chat_template', TYPE.string, string(CHAT_TEMPLATE)],
  ];
}

/** The layer adds nothing, so the next token depends only on `output` and on the last token. */
function tensors(): [name: string, rows: Row[]][] {
  const zeros = range(WIDTH).map((): Row => [0, 0]);
  const layer = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  const norms = ['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'];
  // An answer begins after a line break, and must not end there.
  const outputOf = (text: string, logit: number): Row =>
    text === END ? [logit + NEVER / WIDTH, logit - NEVER / WIDTH] : [logit * 2, 0];
  return [
    ['token_embd', TOKENS.map(([text]) => [1, text === '<0x0A>' ? -1 : 1])],
    ['output', TOKENS.map(([text, , logit]) => outputOf(text, logit / WIDTH))],
    ...norms.map((name): [string, Row[]] => [name, [[1, 1]]]),
    ...layer.map((name): [string, Row[]] => [`blk.0.${name}`, zeros]),
  ];
}

/** Writes an untrained model of one token a character. It talks nonsense, in a real llama-server. */
export function writeTinyGguf(file: string, contextWindow: number): void {
  const [fields, weights] = [metadata(contextWindow), tensors()];
  const head = [Buffer.from('GGUF'), uint32(3), uint64(weights.length), uint64(fields.length)];
  for (const [key, type, value] of fields) head.push(string(key), uint32(type), value);

  let data = Buffer.alloc(0);
  for (const [name, rows] of weights) {
    const shape = [uint32(2), uint64(WIDTH), uint64(rows.length)];
    head.push(string(`${name}.weight`), ...shape, uint32(0), uint64(data.length));
    data = Buffer.concat([
      data,
      floats(rows.flat().flatMap((value) => range(WIDTH / 2).fill(value))),
    ]);
  }
  const start = Buffer.concat(head);
  const padding = Buffer.alloc(-start.length & (ALIGNMENT - 1));
  writeFileSync(file, Buffer.concat([start, padding, data]));
}

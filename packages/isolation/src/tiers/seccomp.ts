// A seccomp filter in classic BPF. It closes what namespaces leave open, and the ways to hold
// memory or disk that the limits would not see.
import { constants } from 'node:os';

const { EPERM, ENOSYS, EOPNOTSUPP } = constants.errno;

const ARCHITECTURES = { x64: 0xc000003e, arm64: 0xc00000b7 };

const REFUSED = {
  // The keyrings of the service's session are inherited.
  add_key: { x64: 248, arm64: 217, error: EPERM },
  request_key: { x64: 249, arm64: 218, error: EPERM },
  keyctl: { x64: 250, arm64: 219, error: EPERM },
  // Large parts of the kernel that analysis has no use for.
  ptrace: { x64: 101, arm64: 117, error: EPERM },
  bpf: { x64: 321, arm64: 280, error: EPERM },
  perf_event_open: { x64: 298, arm64: 241, error: EPERM },
  userfaultfd: { x64: 323, arm64: 282, error: EPERM },
  io_uring_setup: { x64: 425, arm64: 425, error: ENOSYS },
  // Memory that belongs to no process.
  memfd_create: { x64: 319, arm64: 279, error: ENOSYS },
  memfd_secret: { x64: 447, arm64: 447, error: ENOSYS },
  shmget: { x64: 29, arm64: 194, error: ENOSYS },
  semget: { x64: 64, arm64: 190, error: ENOSYS },
  msgget: { x64: 68, arm64: 186, error: ENOSYS },
  // It takes disk in an instant, and past the limit on a file's size. libc falls back on writing.
  fallocate: { x64: 285, arm64: 47, error: EOPNOTSUPP },
};

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const [NUMBER_OFFSET, ARCHITECTURE_OFFSET] = [0, 4];
const [ALLOW, FAIL_WITH] = [0x7fff0000, 0x00050000];
const FIRST_X32_CALL = 0x40000000;

function instruction(code: number, operand: number, skip = { ifTrue: 0, ifFalse: 0 }): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeUInt16LE(code, 0);
  bytes.writeUInt8(skip.ifTrue, 2);
  bytes.writeUInt8(skip.ifFalse, 3);
  bytes.writeUInt32LE(operand, 4);
  return bytes;
}

const failIf = (comparison: number, operand: number, error: number) => [
  instruction(comparison, operand, { ifTrue: 0, ifFalse: 1 }),
  instruction(RETURN, FAIL_WITH | error),
];

export function systemCallFilter(architecture: string): Buffer {
  if (architecture !== 'x64' && architecture !== 'arm64') {
    throw new Error(`The sandbox runs on x64 and arm64, and this machine is ${architecture}.`);
  }
  return Buffer.concat([
    // The 32-bit conventions number their calls differently, so they would pass the list.
    instruction(LOAD, ARCHITECTURE_OFFSET),
    instruction(IF_EQUAL, ARCHITECTURES[architecture], { ifTrue: 1, ifFalse: 0 }),
    instruction(RETURN, FAIL_WITH | ENOSYS),
    instruction(LOAD, NUMBER_OFFSET),
    ...failIf(IF_AT_LEAST, FIRST_X32_CALL, ENOSYS),
    ...Object.values(REFUSED).flatMap((call) => failIf(IF_EQUAL, call[architecture], call.error)),
    instruction(RETURN, ALLOW),
  ]);
}

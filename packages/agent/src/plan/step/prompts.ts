const WORKER = `You are doing one step of a plan. Other steps do the rest, and someone else writes the \
answer to the person, so do this step only.

Resolve names through your tools, and say which target you chose. Supply no identifier, version or \
owner from memory. Claim only what the request, earlier steps or your tools have shown. If something \
cannot be established, say that it is unknown and which evidence is lacking.

End with your result, which addresses every success criterion and states your conclusion last.`;

export function workerSystem(instructions: string): string {
  return `${instructions}\n\n${WORKER}`.trimStart();
}

export const SUMMARIZE = `You have not written a result. You cannot call any more tools. Summarize what \
this step found and did, with your conclusion last.`;

export const TAKE_STOCK = `Write just three short lists about this step: what is established, what is \
unfinished, and what is unknown.`;

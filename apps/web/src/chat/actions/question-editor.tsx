import { newIdempotencyKey } from '@capstan/client';
import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useAction } from '../../data/use-action.ts';
import { FileList } from '../../files/file-list.tsx';
import { useWorkspace } from '../../session/session.tsx';
import { optionsOf } from '../../state/choices.ts';
import { Button } from '../../ui/button.tsx';
import { Failure } from '../../ui/callout.tsx';
import { focusComposer } from '../composer/focus-composer.ts';
import { isComposing } from '../../ui/is-composing.ts';
import { sendsText } from '../composer/keys.ts';
import type { ActionProps } from './action-props.ts';

export function QuestionEditor(props: ActionProps & { onClose: () => void }): ReactNode {
  const { conversation, exchange, onClose } = props;
  const { history, choices } = conversation;
  const { client } = useWorkspace();
  // The key changes with the text, so that sending the same again is answered once.
  const [{ text, key }, setEdit] = useState(() => ({
    text: exchange.question,
    key: newIdempotencyKey(),
  }));
  const input = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    const end = input.current?.value.length ?? 0;
    input.current?.focus();
    input.current?.setSelectionRange(end, end);
  }, []);

  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.style.height = 'auto';
    input.current.style.height = `${input.current.scrollHeight}px`;
  }, [text]);

  const sending = useAction(async () => {
    const options = optionsOf(choices.store.getState(), history.store.getState().thread);
    const edit = { ...options, replaces: exchange.turnId, idempotencyKey: key };
    await client.send(history.threadId ?? '', text, edit);
    choices.onAdmitted({ key, options });
    focusComposer();
    await history.refresh();
  });
  const canSend = /\S/.test(text) && !sending.pending;

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || !(event.key === 'Escape' || sendsText(event))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') onClose();
    else if (canSend) sending.run();
  }

  return (
    <div className="space-y-2">
      <FileList label="Files of the message" files={exchange.files} sent />
      <div className="rounded-2xl border border-line-strong bg-raised has-[textarea:focus]:border-accent/60">
        <textarea
          ref={input}
          aria-label="Edited text"
          dir="auto"
          rows={1}
          value={text}
          onChange={({ target }) => setEdit({ text: target.value, key: newIdempotencyKey() })}
          onKeyDown={onKeyDown}
          className="block max-h-[45dvh] w-full resize-none px-4 pt-3 pb-1 text-reading outline-none pointer-coarse:text-base"
        />
        <div className="flex items-center gap-2 p-2 ps-4">
          <p className="flex-1 text-xs text-ink-faint">The present version is kept.</p>
          <Button size="small" onClick={onClose}>
            Cancel
          </Button>
          <Button size="small" variant="primary" disabled={!canSend} onClick={() => sending.run()}>
            Save and send
          </Button>
        </div>
      </div>
      <Failure error={sending.error} />
    </div>
  );
}

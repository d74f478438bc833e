import type { AgentRef } from '@capstan/client';
import { clsx } from 'clsx';
import { ArrowUp, Square } from 'lucide-react';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { useWorkspace } from '../../session/session.tsx';
import type { Conversation } from '../../state/conversation.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { AttachButton } from './attach-button.tsx';
import { AttachmentList } from './attachment-list.tsx';
import { ComposerNote } from './composer-note.tsx';
import { isComposing } from '../../ui/is-composing.ts';
import { isTouchScreen, sendsText } from './keys.ts';
import { LimitsNote } from './limits-note.tsx';
import { SkillCompletions } from './skill-completions.tsx';
import { useSkillCompletion } from './use-skill-completion.ts';

interface ComposerProps {
  conversation: Conversation;
  agent: AgentRef;
  takesFiles: boolean;
  /** Controls for the row under the text. */
  children: ReactNode;
}

export function Composer({ conversation, agent, takesFiles, children }: ComposerProps): ReactNode {
  const { history, attachments } = conversation;
  const { draft, pending, stop, skipApprovals = false } = useStore(conversation.store);
  const activeTurnId = useStore(history.store, () => history.active?.turnId);
  const running = useStore(history.store, () => history.running !== undefined);
  const isAsked = useStore(history.store, () => history.openQuestion !== undefined);
  const hasFiles = useStore(attachments.store, ({ attached }) => attached.length > 0);
  const isUploading = useStore(attachments.store, () => attachments.isUploading);
  const canSend = useStore(history.store, () => conversation.canSendDraft);
  const maySkip = useWorkspace().may('approvals.skip');
  const input = useRef<HTMLTextAreaElement>(null);
  // An answer to a question calls no skill.
  const completion = useSkillCompletion(isAsked ? '' : draft, agent.id, (text) =>
    conversation.setDraft(text),
  );

  const sending = pending?.status === 'sending';
  const stopping = sending
    ? pending.stopRequested
    : stop !== undefined && stop.turnId === activeTurnId && !stop.refusal;

  function focusInput(): void {
    if (!isTouchScreen()) input.current?.focus();
  }

  useEffect(focusInput, []);

  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.style.height = 'auto';
    input.current.style.height = `${input.current.scrollHeight}px`;
  }, [draft]);

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (completion.takeKey(event)) return event.preventDefault();
    if (!sendsText(event)) return;
    event.preventDefault();
    void conversation.sendDraft(agent.id);
  }

  function attach(files: File[]): void {
    void conversation.attach(files, agent.id);
    focusInput();
  }

  function attachPasted(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData;
    // Cells or paragraphs copied from an office program come with a picture of themselves.
    const isText = types.includes('text/plain') && types.includes('text/html');
    if (files.length === 0 || isText) return;
    event.preventDefault();
    attach([...files]);
  }

  const greeting = running ? 'Queue a follow-up' : `Message ${agent.name}`;
  const invitation = hasFiles ? 'Ask about what you added' : greeting;
  return (
    <div className="relative rounded-3xl border border-line-strong bg-raised shadow-card transition-colors has-[textarea:focus]:border-accent/60">
      <ComposerNote history={history} />
      {!isAsked && <LimitsNote choices={conversation.choices} />}
      <SkillCompletions {...completion} />
      <AttachmentList attachments={attachments} onFiles={attach} />
      <textarea
        ref={input}
        aria-label="Message"
        placeholder={isAsked ? 'Type your answer' : invitation}
        dir="auto"
        rows={1}
        value={draft}
        onChange={(event) => conversation.setDraft(event.target.value)}
        onKeyDown={onKeyDown}
        onPaste={attachPasted}
        {...completion.inputProps}
        className="block max-h-[35dvh] w-full resize-none px-5 pt-3.5 pb-1 text-reading unbounded-text outline-none placeholder:text-ink-faint pointer-coarse:text-base"
      />
      <div className="flex flex-wrap items-center justify-end gap-x-2 px-2.5 pb-2.5">
        <div className="flex min-w-0 flex-1 basis-56 items-center gap-0.5 has-data-mode:basis-80">
          {takesFiles && <AttachButton onFiles={attach} />}
          {children}
        </div>
        {maySkip && !isAsked && (
          <div
            className={clsx(
              'shrink-0 text-small',
              skipApprovals ? 'font-medium text-warning' : 'text-ink-faint',
            )}
            title="The tools of the next turn run without asking you. This is recorded in the audit trail."
          >
            <Checkbox
              label="Skip approvals"
              checked={skipApprovals}
              onChange={(skip) => conversation.setSkipApprovals(skip)}
            />
          </div>
        )}
        {(sending || activeTurnId) && (
          <Button
            size="round"
            aria-label={stopping ? 'Stopping' : 'Stop'}
            disabled={stopping}
            onClick={({ detail: clicks }) => {
              // Stop takes the place of Send, so the second half of a double click lands here.
              if (clicks <= 1) void conversation.stop();
              focusInput();
            }}
          >
            {stopping ? <Spinner /> : <Square size={12} className="fill-current" />}
          </Button>
        )}
        {(isAsked || !(sending || running) || (running && draft !== '')) && (
          <Button
            variant="primary"
            size="round"
            aria-label={running && !isAsked ? 'Queue' : 'Send'}
            disabled={!canSend}
            onClick={() => {
              void conversation.sendDraft(agent.id);
              focusInput();
            }}
          >
            {isUploading && !isAsked ? <Spinner /> : <ArrowUp size={18} />}
          </Button>
        )}
      </div>
    </div>
  );
}

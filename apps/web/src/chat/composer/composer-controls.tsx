import type { AgentSummary } from '@capstan/client';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLoading } from '../../data/use-resource.ts';
import { useWorkspace } from '../../session/session.tsx';
import { optionsOf } from '../../state/choices.ts';
import type { Conversation } from '../../state/conversation.ts';
import { AgentLabel, AgentPicker, modelOf } from './agent-picker.tsx';
import { ContextGauge } from './context-gauge.tsx';
import { LimitsButton } from './limits-button.tsx';
import { usualLimits } from './limits.ts';
import { ModePicker } from './mode-picker.tsx';
import { ModelLabel, ModelPicker } from './model-picker.tsx';

interface ComposerControlsProps {
  conversation: Conversation;
  agent: AgentSummary | undefined;
  /** Nothing has been sent yet. */
  isEmpty: boolean;
}

/** Who answers the next message, with which model, in which mode, and within what limits. */
export function ComposerControls(props: ComposerControlsProps): ReactNode {
  const { conversation, agent, isEmpty } = props;
  const { history, choices } = conversation;
  const profiles = useLoading(useWorkspace().profiles).data?.filter(
    ({ name }) => agent?.profiles?.includes(name) ?? true,
  );
  const thread = useStore(history.store, (state) => state.thread);
  const chosen = useStore(choices.store);
  if (history.threadId && !thread) return null;

  const current = thread?.profile ?? chosen.profile ?? agent?.profile;
  const profile = profiles?.find(({ name }) => name === current);
  const agentName = thread?.agent ?? agent?.name;
  return (
    <>
      {!thread && isEmpty ? (
        <AgentPicker current={agent} onPick={() => choices.forgetProfile()} />
      ) : (
        <AgentLabel name={agentName} />
      )}
      {current && profiles && !agent?.scripted ? (
        <ModelPicker
          choices={choices}
          profiles={profiles}
          name={current}
          level={optionsOf(chosen, thread).reasoning}
          isFixed={Boolean(thread?.profile) || !isEmpty}
        />
      ) : (
        agent && <ModelLabel model={modelOf(agent)} />
      )}
      {agent && <ModePicker choices={choices} agent={agent} />}
      <span className="flex-1" />
      {thread && !isEmpty && <ContextGauge conversation={conversation} threadId={thread.id} />}
      {agent && <LimitsButton choices={choices} usual={usualLimits(agent, profile)} />}
    </>
  );
}

import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ActionProps } from './action-props.ts';
import { Regenerate } from './regenerate.tsx';
import { Thumbs } from './thumbs.tsx';
import { VersionSwitcher } from './version-switcher.tsx';
import { answerVersions } from './versions.ts';

export function AnswerActions(props: ActionProps): ReactNode {
  const { exchange } = props;
  const { history } = props.conversation;
  const isTemporary = useStore(history.store, ({ thread }) => thread?.temporary);
  return (
    <>
      {!isTemporary && <Thumbs {...props} />}
      {(!exchange.origin || exchange.origin.kind === 'surface') && <Regenerate {...props} />}
      <VersionSwitcher history={history} of="answer" {...answerVersions(exchange)} />
    </>
  );
}

'use client';

import { allPages, type Capstan, type Fact } from '@capstan/client';
import { Brain } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Field, Input } from '../ui/field.tsx';
import { PageBody, Section } from '../ui/page.tsx';
import { FactDialog } from './fact-dialog.tsx';
import { FactList, type FactAction, type ShownFact } from './fact-list.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { MemorySwitch } from './memory-switch.tsx';
import { BLOCK_WORDS, BLOCKS } from './words.ts';

// Fewer than this are quicker to read than to search.
const SEARCHED_FROM = 10;

type Opened = { action: FactAction; fact: Fact } | { action: 'add' | 'eraseAll' };

async function loadMemory({
  memory,
  consolidations,
}: Capstan): Promise<{ enabled: boolean; facts: ShownFact[] }> {
  const [{ enabled }, facts, salience] = await Promise.all([
    memory.getSettings(),
    allPages((page) => memory.list({ ...page, status: 'all', limit: 1000 })),
    consolidations.getSalience(),
  ]);
  const weights = new Map(salience.facts.map((weight) => [weight.id, weight]));
  return {
    enabled,
    facts: facts.toReversed().map((fact) => ({ ...fact, weight: weights.get(fact.id) })),
  };
}

export function FactsPage(): ReactNode {
  const { memory } = useWorkspace().client;
  const resource = useResource(loadMemory);
  const { data, refresh } = resource;
  const [opened, open] = useState<Opened>();
  const onClose = (): void => open(undefined);

  const actions = (
    <>
      {Boolean(data?.facts.length) && (
        <>
          <Button onClick={() => open({ action: 'eraseAll' })}>Erase all</Button>
          <a download href={memory.exportUrl()} className={buttonClass()}>
            Export
          </a>
        </>
      )}
      <Button variant="primary" onClick={() => open({ action: 'add' })}>
        New fact
      </Button>
    </>
  );

  return (
    <PageBody
      narrow
      description="What agents remember about you from one chat to the next."
      actions={actions}
    >
      <Loaded resource={resource} what="your memory">
        {({ enabled, facts }) => (
          <>
            <MemorySwitch enabled={enabled} onChanged={refresh} />
            <Facts facts={facts} onAction={(action, fact) => open({ action, fact })} />
          </>
        )}
      </Loaded>
      {opened?.action === 'add' && <FactDialog onSaved={refresh} onClose={onClose} />}
      {opened?.action === 'edit' && (
        <FactDialog fact={opened.fact} onSaved={refresh} onClose={onClose} />
      )}
      {opened?.action === 'history' && <HistoryDialog fact={opened.fact} onClose={onClose} />}
      {opened?.action === 'erase' && (
        <ConfirmDialog
          title="Erase this fact for good?"
          action="Erase"
          onConfirm={() => memory.erase(opened.fact.id).then(refresh)}
          onClose={onClose}
        >
          “<bdi>{opened.fact.text}</bdi>” goes from your memory and from every snapshot, with its
          duplicates and merges. The chats in which it was said stay.
        </ConfirmDialog>
      )}
      {opened?.action === 'eraseAll' && (
        <ConfirmDialog
          title="Erase every fact for good?"
          action="Erase all"
          onConfirm={() => memory.eraseAll().then(refresh)}
          onClose={onClose}
        >
          No snapshot can bring them back. Your chats stay.
        </ConfirmDialog>
      )}
    </PageBody>
  );
}

function Facts(props: {
  facts: ShownFact[];
  onAction: (action: FactAction, fact: Fact) => void;
}): ReactNode {
  const { facts, onAction } = props;
  const [sought, setSought] = useState('');
  if (facts.length === 0) {
    return (
      <EmptyState icon={Brain} title="Nothing is remembered yet">
        Tell an agent that has memory something about yourself, or add a fact here.
      </EmptyState>
    );
  }

  const all = new Map(facts.map((fact) => [fact.id, fact]));
  const found = facts.filter(({ text }) =>
    text.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const { past, ...active } = Object.groupBy(found, ({ status, block }) =>
    status === 'active' ? block : 'past',
  );
  return (
    <>
      {(facts.length >= SEARCHED_FROM || sought) && (
        <Field hideLabel label="Search the facts">
          <Input
            type="search"
            placeholder="Search the facts"
            value={sought}
            onValueChange={setSought}
          />
        </Field>
      )}
      {found.length === 0 && <EmptyState icon={Brain} title="No fact has those words" />}
      {BLOCKS.map(
        (block) =>
          active[block] && (
            <Section
              key={block}
              title={BLOCK_WORDS[block].title}
              description={BLOCK_WORDS[block].detail}
            >
              <FactList facts={active[block]} all={all} onAction={onAction} />
            </Section>
          ),
      )}
      {past && (
        <Disclosure summary={`No longer recalled (${past.length})`}>
          <FactList facts={past} all={all} onAction={onAction} />
        </Disclosure>
      )}
    </>
  );
}

import type { ListedThread } from '@capstan/client';
import { MessageSquare } from 'lucide-react';
import { useStore } from 'zustand';
import { turnHash } from '../chat/place.ts';
import { useResource } from '../data/use-resource.ts';
import { useSettled } from '../data/use-settled.ts';
import { chatPath } from '../shell/chat-route.ts';
import { threadName } from '../shell/thread-name.ts';
import { matches } from '../skills/search.ts';
import type { CommandGroup, Surroundings } from './command.ts';

const MOST_RECENT = 5;
const MOST_FOUND = 12;

interface FoundChats {
  chats: CommandGroup;
  isSearching: boolean;
  error?: string;
}

/** At once the chats of the sidebar whose names match, and after them those that the server finds. */
export function useFoundChats(query: string, { workspace, go }: Surroundings): FoundChats {
  const listed = useStore(workspace.threads.store, ({ threads }) => threads) ?? [];
  const asked = workspace.may('chat') ? query : '';
  const q = useSettled(asked);
  const { data, error } = useResource(
    async (client) => (q ? (await client.listThreads({ q, limit: MOST_FOUND })).items : []),
    q,
  );
  const found = q === asked ? data : undefined;

  const named: ListedThread[] = listed.filter((thread) => matches(query, [threadName(thread)]));
  const others = found?.filter(({ id }) => !named.some((thread) => thread.id === id)) ?? [];
  const items = [...named, ...others].slice(0, query ? MOST_FOUND : MOST_RECENT).map((thread) => ({
    title: threadName(thread) || 'Untitled chat',
    detail: thread.match?.part === 'title' ? undefined : thread.match?.snippet,
    icon: MessageSquare,
    run: () => go(chatPath(thread.id) + turnHash(thread.match?.turnId)),
  }));
  return {
    chats: { title: query ? 'Chats' : 'Recent chats', items },
    isSearching: asked !== '' && !found && !error,
    error,
  };
}

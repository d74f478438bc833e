import { Autocomplete } from '@base-ui/react/autocomplete';
import { Dialog } from '@base-ui/react/dialog';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isComposing } from '../ui/is-composing.ts';
import { matches } from '../skills/search.ts';
import { BACKDROP_CLASS } from '../ui/dialog.tsx';
import { POPUP_ITEM_CLASS } from '../ui/menu.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { allCommands } from './all-commands.ts';
import type { Command, CommandGroup, Surroundings } from './command.ts';
import { Keys } from './keys.tsx';
import { SHORTCUTS } from './shortcuts.ts';
import { useFoundChats } from './use-found-chats.ts';

interface PaletteProps {
  surroundings: Surroundings;
  onPick: (command: Command) => void;
  onClose: () => void;
}

export function Palette({ surroundings, onPick, onClose }: PaletteProps): ReactNode {
  const [query, setQuery] = useState('');
  const { chats, isSearching, error } = useFoundChats(query.trim(), surroundings);
  const commands = allCommands(surroundings).map(({ title, items }) => ({
    title,
    items: items.filter((item) => matches(query, [item.title, item.words ?? ''])),
  }));
  // Found chats come late, so they go last, where they cannot move what Enter is about to run.
  const groups = commands
    .toSpliced(query.trim() ? commands.length : 1, 0, chats)
    .filter(({ items }) => items.length > 0);

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop forceRender className={BACKDROP_CLASS} />
        <Dialog.Popup
          aria-label="Command palette"
          className="fixed inset-x-3 top-3 mx-auto flex max-h-[min(32rem,80dvh)] max-w-xl flex-col overflow-hidden rounded-2xl border bg-raised shadow-popup outline-none md:top-[14dvh]"
        >
          <Autocomplete.Root
            open
            inline
            mode="none"
            items={groups}
            value={query}
            onValueChange={(text, { reason }) => reason !== 'item-press' && setQuery(text)}
            itemToStringValue={({ title }: Command) => title}
            autoHighlight="always"
            keepHighlight
          >
            <div className="flex shrink-0 items-center gap-2.5 border-b px-4 text-ink-faint">
              {isSearching ? <Spinner size={16} /> : <Search size={16} />}
              <Autocomplete.Input
                aria-label={SHORTCUTS.palette.title}
                placeholder={SHORTCUTS.palette.title}
                dir="auto"
                maxLength={200}
                onKeyDown={(event) => isComposing(event) && event.preventBaseUIHandler()}
                className="h-12 min-w-0 flex-1 text-reading text-ink outline-none placeholder:text-ink-faint pointer-coarse:text-base"
              />
              <Dialog.Close className="rounded-md px-1 py-1 text-xs">Close</Dialog.Close>
            </div>
            <Autocomplete.List className="min-h-0 scroll-py-8 overflow-y-auto p-1.5 data-empty:hidden">
              {(group: CommandGroup) => <Group key={group.title} group={group} onPick={onPick} />}
            </Autocomplete.List>
            <p role="status" className="px-4 py-5 text-center text-ink-faint empty:hidden">
              {error
                ? `Your chats could not be searched. ${error}`
                : groups.length === 0 && (isSearching ? 'Searching your chats' : 'Nothing matches')}
            </p>
          </Autocomplete.Root>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Group({
  group,
  onPick,
}: { group: CommandGroup } & Pick<PaletteProps, 'onPick'>): ReactNode {
  return (
    <Autocomplete.Group items={group.items}>
      <Autocomplete.GroupLabel className="px-2.5 pt-2 pb-1 text-xs font-medium text-ink-faint">
        {group.title}
      </Autocomplete.GroupLabel>
      <Autocomplete.Collection>
        {(command: Command, index: number) => (
          <Autocomplete.Item
            key={index}
            value={command}
            onClick={() => onPick(command)}
            className={POPUP_ITEM_CLASS}
          >
            <command.icon size={16} />
            <span className="min-w-0">
              <bdi className="block truncate">{command.title}</bdi>
              {command.detail && (
                <bdi className="block truncate text-small text-ink-faint">{command.detail}</bdi>
              )}
            </span>
            {command.shortcut && <Keys shortcut={command.shortcut} />}
          </Autocomplete.Item>
        )}
      </Autocomplete.Collection>
    </Autocomplete.Group>
  );
}

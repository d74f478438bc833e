import type { ProfileSummary, ReasoningLevel } from '@capstan/client';
import { clsx } from 'clsx';
import { ChevronDown, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVEL_NAMES } from '../../models/words.ts';
import type { Choices } from '../../state/choices.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuChoices, MenuSeparator, MenuText } from '../../ui/menu.tsx';

const WITHDRAWN = 'No longer available';

interface ModelPickerProps {
  choices: Choices;
  profiles: ProfileSummary[];
  /** The profile that the next message gets. It may no longer be among `profiles`. */
  name: string;
  /** Missing if the profile decides. */
  level: ReasoningLevel | undefined;
  /** The thread has had its first turn. */
  isFixed: boolean;
}

/** Picks the profile and the reasoning level. Where there is no choice, it only names the model. */
export function ModelPicker(props: ModelPickerProps): ReactNode {
  const { choices, profiles, name, level, isFixed } = props;
  const profile = profiles.find((each) => each.name === name);
  const hasOthers = profiles.some((each) => each !== profile);
  const levels = profile ? levelChoices(profile, level) : [];
  if (profile && !hasOthers && levels.length < 2) return <ModelLabel model={profile.model} />;

  const shownLevel = level ?? profile?.reasoning;
  const isOffered = profile && (!level || profile.reasoningLevels.includes(level));
  const trigger = (
    <Button variant="quiet" size="small" className="min-w-0 shrink!">
      <span className="sr-only">Profile:</span>
      <span className={clsx('truncate', !isOffered && 'text-danger')}>{name}</span>
      {shownLevel && levels.length > 1 && (
        <span className="font-normal text-ink-faint">{LEVEL_NAMES[shownLevel]}</span>
      )}
      <ChevronDown size={14} />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {profile && levels.length > 1 && (
        <>
          <MenuChoices
            label="Reasoning"
            value={level ?? levels.find(({ value }) => value === profile.reasoning)?.value ?? ''}
            onChange={(value) => choices.pickLevel((value as ReasoningLevel | '') || null)}
            choices={levels}
          />
          <MenuSeparator />
        </>
      )}
      {isFixed ? (
        <FixedProfile name={name} profile={profile} />
      ) : (
        <MenuChoices
          label="Profile"
          value={name}
          onChange={(value) => {
            const picked = profiles.find((each) => each.name === value);
            if (picked) choices.pickProfile(picked);
          }}
          choices={[
            ...(profile ? [] : [choice(name, name, WITHDRAWN)]),
            ...profiles.map((each) => choice(each.name, each.name, each.description || each.model)),
          ]}
        />
      )}
    </Menu>
  );
}

export function ModelLabel({ model }: { model: string }): ReactNode {
  return <span className="truncate text-small text-ink-faint">{model}</span>;
}

function FixedProfile({ name, profile }: { name: string; profile?: ProfileSummary }): ReactNode {
  return (
    <div role="note" className="space-y-1.5 px-2.5 py-1.5">
      <div className="flex items-center justify-between gap-2.5">
        <MenuText title={name} detail={profile?.model ?? WITHDRAWN} />
        <Lock size={14} className="text-ink-faint" />
      </div>
      <p className="text-small text-ink-faint">
        A chat keeps its profile, since a change would void the model’s cache of it. Start a new
        chat to use another.
      </p>
    </div>
  );
}

interface Choice {
  value: string;
  content: ReactNode;
}

/** The empty value leaves the level to the profile, where no listed level does that. */
function levelChoices(profile: ProfileSummary, chosen: ReasoningLevel | undefined): Choice[] {
  const { reasoningLevels: offered, reasoning: usual } = profile;
  const isWithdrawn = chosen && !offered.includes(chosen);
  return [
    ...(usual && offered.includes(usual) ? [] : [choice('', 'Default')]),
    ...offered.map((level) => choice(level, LEVEL_NAMES[level])),
    ...(isWithdrawn ? [choice(chosen, LEVEL_NAMES[chosen], WITHDRAWN)] : []),
  ];
}

function choice(value: string, title: string, detail?: string): Choice {
  return { value, content: <MenuText title={title} detail={detail} /> };
}

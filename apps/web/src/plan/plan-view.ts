import type { PlanState, StepState, Transcript } from '@capstan/client';
import { createContext, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { endedWell, shownPlan } from './describe-plan.ts';

// With more, their children would push the rest of the plan off the screen.
const MOST_MAPPED_STEPS_UNFOLDED = 2;

/** What is open of one turn's plan. The person's choices outlast the defaults, which follow the turn. */
export interface PlanView {
  plan: PlanState;
  isUnfolded: boolean;
  setUnfolded(isUnfolded: boolean): void;
  isOpen(step: StepState): boolean;
  setOpen(step: StepState, isOpen: boolean): void;
  showsChildren(step: StepState): boolean;
  setShowsChildren(step: StepState, shows: boolean): void;
  /** The id of a step's button on the page, which may hold other turns with the same steps. */
  elementIdOf(step: StepState): string;
  /** Opens a step wherever it is folded away, and moves there. */
  reveal(step: StepState): void;
}

/** Undefined outside a planned turn's answer. */
export const PlanViewContext = createContext<PlanView | undefined>(undefined);

type Choices = ReadonlyMap<string, boolean>;

export function usePlanView(transcript: Transcript): PlanView | undefined {
  const prefix = useId();
  const [unfolded, setUnfolded] = useState<boolean>();
  const [opened, setOpened] = useState<Choices>(new Map());
  const [listed, setListed] = useState<Choices>(new Map());
  const plan = shownPlan(transcript);
  if (!plan) return undefined;

  const mapped = plan.steps.filter(({ mapOver, parent }) => mapOver && !parent);
  const elementIdOf = ({ id }: StepState): string => `${prefix}${id}`;
  const isBeingRead = [...opened.values()].includes(true);
  return {
    plan,
    isUnfolded: unfolded ?? (isBeingRead || !endedWell(transcript)),
    setUnfolded,
    isOpen: ({ id }) => opened.get(id) ?? false,
    setOpen({ id }, isOpen) {
      setOpened(new Map(opened).set(id, isOpen));
      // Closing the last step must not fold the plan under the pointer.
      if (endedWell(transcript)) setUnfolded(true);
    },
    showsChildren: ({ id }) => listed.get(id) ?? mapped.length <= MOST_MAPPED_STEPS_UNFOLDED,
    setShowsChildren: ({ id }, shows) => setListed(new Map(listed).set(id, shows)),
    elementIdOf,
    reveal(step) {
      flushSync(() => {
        setUnfolded(true);
        setOpened(new Map(opened).set(step.id, true));
        if (step.parent) setListed(new Map(listed).set(step.parent, true));
      });
      const button = document.getElementById(elementIdOf(step));
      button?.focus({ preventScroll: true });
      button?.scrollIntoView({ block: 'start' });
    },
  };
}

import type {
  LoweredBudget,
  Me,
  Problem,
  Thread,
  TurnCommand,
  TurnOrigin,
} from '@capstan/contracts';
import type { NewCommand, Store } from '@capstan/store';

/** A message that Capstan wrote, to be admitted as a turn of `caller`. */
export interface Offer extends Pick<
  TurnCommand,
  'message' | 'briefing' | 'unattended' | 'standIn' | 'answerSchema'
> {
  caller: Me;
  thread: Thread;
  idempotencyKey: string;
  origin: TurnOrigin;
  payerId: string;
  budget?: LoweredBudget;
}

/** All but a refusal are on record in the store, or call for nothing but another try later. */
export type Reception =
  | { outcome: 'created' | 'existing' | 'busy' | 'retired' }
  | { outcome: 'refused'; problem: Problem };

export interface DeliveryPorts {
  store: Store;
  handoffsAreOn: boolean;
  admitter: {
    offer(offer: Offer): Promise<Reception>;
    offerWithoutModel(threadId: string, key: string, command: NewCommand): Promise<unknown>;
  };
  stopper: {
    /** Stops a turn, and all that it has handed off. */
    stop(turnId: string): Promise<void>;
  };
}

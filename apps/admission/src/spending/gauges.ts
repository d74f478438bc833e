import type { Call, Gauge, TurnCost } from '@capstan/contracts';
import { sumTallies } from '@capstan/models';
import type { TurnLimitsNow } from '@capstan/store';

export function gaugesOf(limits: TurnLimitsNow, ledger: Call[]): TurnCost['gauges'] {
  const { admitted, current, unpricedOnly, secondsUsed } = limits;
  const limitOf = (unit: 'usd' | 'tokens'): Pick<Gauge, 'limit' | 'granted'> => ({
    limit: current[unit],
    granted: (current[unit] ?? 0) - (admitted[unit] ?? 0),
  });
  const counted = unpricedOnly ? ledger.filter(({ unpriced }) => unpriced) : ledger;
  const made = ledger.filter(({ status, superseded }) => status !== 'refused' && !superseded);
  const inFlight = made.filter(({ status }) => status === 'started').length;
  return {
    usd: { ...limitOf('usd'), ...useOf(ledger, 'usd') },
    tokens: { ...limitOf('tokens'), ...useOf(counted, 'tokens') },
    seconds: { limit: admitted.seconds, granted: 0, used: secondsUsed, reserved: 0 },
    // A plan raises this limit for its steps, but nobody can grant calls.
    calls: { limit: current.calls, granted: 0, used: made.length - inFlight, reserved: inFlight },
  };
}

function useOf(calls: Call[], unit: 'usd' | 'tokens'): Pick<Gauge, 'used' | 'reserved'> {
  const held = calls.filter(({ status }) => status === 'started').map(({ reserved }) => reserved);
  return { used: sumTallies(calls)[unit], reserved: sumTallies(held)[unit] };
}

import { describeAmount, type Tally } from '@capstan/contracts';

export interface Findings {
  /** The calls for which there is raw usage. */
  confirmed: { calls: number; ledger: Tally; provider: Tally; estimate: Tally };
  /** How many of those were charged something else. */
  disagreeing: number;
  unconfirmed: { calls: number; ledger: Tally };
  inFlight: number;
}

export function verdictOf(findings: Findings): string {
  const { confirmed, unconfirmed, inFlight } = findings;
  const sentences = [
    confirmed.calls + unconfirmed.calls === 0 && 'Nothing has been charged.',
    confirmed.calls > 0 && aboutLedger(findings),
    confirmed.calls > 0 && aboutEstimate(confirmed),
    unconfirmed.calls > 0 &&
      `There is no usable report from the provider for ${calls(unconfirmed.calls)}, so ${amount(unconfirmed.ledger)} of the ledger is our own figure, and the bill may differ.`,
    inFlight > 0 && `This leaves out ${calls(inFlight)} still in flight.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function aboutLedger({ confirmed, disagreeing }: Findings): string {
  const { ledger, provider } = confirmed;
  if (disagreeing === 0) {
    return `The ledger agrees with what the provider reported for ${calls(confirmed.calls)}.`;
  }
  return `The ledger disagrees with the provider on ${disagreeing} of ${calls(confirmed.calls)}: it has ${amount(ledger)} where the provider’s usage comes to ${amount(provider)}.`;
}

function aboutEstimate({ provider, estimate }: Findings['confirmed']): string {
  const unit = provider.usd > 0 ? 'usd' : 'tokens';
  const percent = Math.round((estimate[unit] / provider[unit] - 1) * 100);
  if (percent === 0) return 'Our estimate was within 1% of that.';
  const direction = percent > 0 ? 'above' : 'below';
  return `Our estimate was ${Math.abs(percent).toLocaleString('en')}% ${direction} that.`;
}

function calls(count: number): string {
  return describeAmount(count, 'calls');
}

function amount({ usd, tokens }: Tally): string {
  const counted = describeAmount(tokens, 'tokens');
  return usd > 0 ? `${describeAmount(usd, 'usd')} (${counted})` : counted;
}

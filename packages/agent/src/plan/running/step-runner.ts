import {
  stepKey,
  tryScope,
  type Evidence,
  type PlanRemark,
  type PlanStep,
  type Share,
} from '@capstan/contracts';
import type { OpenTurn } from '@capstan/journal';
import { hasText } from '../../answer/respond.ts';
import { CONVERGE } from '../../loop/prompts.ts';
import type { Check } from '../checking/prompts.ts';
import { verify } from '../checking/verify.ts';
import type { Setting } from '../planning/setting.ts';
import { paceOf } from '../step/pace.ts';
import { extractItems } from './extract-items.ts';
import { accepted, afterRejection, overShare, withoutCheck, type Judgement } from './judgement.ts';
import { briefOf, describeInputs, retryNote } from './prompts.ts';
import type { Runner } from './schedule.ts';
import { withoutWork, type StepResult } from './step-result.ts';

/** Has a step tried and checked until it passes, or until another try would be of no use. */
export class StepRunner implements Runner {
  readonly #turn: OpenTurn;
  readonly #setting: Setting;
  readonly #notes = new Map<string, PlanRemark[]>();

  constructor(turn: OpenTurn, setting: Setting) {
    this.#turn = turn;
    this.#setting = setting;
  }

  /** What was left out of these steps' items, in their order. */
  remarksOn(steps: PlanStep[]): PlanRemark[] {
    return steps.flatMap(({ id }) => this.#notes.get(id) ?? []);
  }

  async run(step: PlanStep, inputs: StepResult[], parts: () => number): Promise<StepResult> {
    const { share, economizing } = await this.#turn.plan.standing(step.id, parts);
    if (step.optional && economizing) {
      return withoutWork(
        step,
        'dropped',
        'It was optional, and the turn had spent most of its budget.',
      );
    }
    this.#turn.plan.begin(step.id);
    return this.#tryAndRetry(step, describeInputs(step, inputs), share);
  }

  async extractItems(step: PlanStep, source: StepResult): Promise<string[]> {
    const { journal, plan } = this.#turn;
    const { items, remarks } = await extractItems(journal, this.#setting, step, source);
    if (remarks.length > 0) await plan.add(`${stepKey(step.id)}/remarks`, { steps: [], remarks });
    this.#notes.set(step.id, remarks);
    return items;
  }

  async addChildren({ id }: PlanStep, children: PlanStep[]): Promise<void> {
    this.#turn.plan.begin(id);
    await this.#turn.plan.add(`${stepKey(id)}/children`, { steps: children, remarks: [] });
  }

  end({ step: { id }, status, reason }: StepResult): Promise<void> {
    return this.#turn.plan.end({ id, status, reason });
  }

  async #tryAndRetry(step: PlanStep, inputs: string, share?: Share): Promise<StepResult> {
    const { journal, plan } = this.#turn;
    const first = briefOf(this.#setting, step, inputs);
    const found = { text: '', evidence: [] as Evidence[] };
    const rejections: string[] = [];
    for (let number = 1, brief = first; ; number++) {
      const outcome = await plan.try(number, { step, brief, share });
      if (hasText(outcome)) found.text = outcome.text;
      found.evidence.push(...outcome.evidence);
      const interrupted = withoutCheck(outcome, rejections);
      if (interrupted) return { step, ...found, ...interrupted };

      // Only this try's words are judged, so an earlier try's must not pass in their place.
      const judged = { step, text: outcome.text, evidence: found.evidence };
      const check = await this.#check({ ...judged, inputs }, number);
      if ('status' in check) return { ...judged, ...accepted(outcome, check) };
      const last = afterRejection(outcome, check.rejection, rejections);
      if (last) return { step, ...found, ...last };

      const key = `${tryScope({ stepId: step.id, number })}/spent`;
      const pace = await paceOf(journal, key, { step, share });
      if (pace === 'stop') return { step, ...found, ...overShare(check.rejection) };
      rejections.push(check.rejection);
      brief = [first, retryNote(outcome, check.rejection), pace === 'converge' && CONVERGE]
        .filter(Boolean)
        .join('\n\n');
    }
  }

  async #check(check: Check, number: number): Promise<Judgement | { rejection: string }> {
    const { journal, plan } = this.#turn;
    const { id } = check.step;
    await plan.mark(`try/${number}/checking`, { id, status: 'verifying' });
    const verdict = await verify(
      journal,
      `${stepKey(id)}/try/${number}/verify`,
      this.#setting,
      check,
    );
    if (!('passed' in verdict)) return { status: 'unchecked', ...verdict };
    await plan.mark(`try/${number}/checked`, { id, verdict });
    return verdict.passed ? { status: 'passed' } : { rejection: verdict.reason };
  }
}

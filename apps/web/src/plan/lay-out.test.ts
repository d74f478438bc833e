import { expect, it } from 'vitest';
import { layOut } from './lay-out.ts';

const stepsOf = (graph) => Object.entries(graph).map(([id, dependsOn]) => ({ id, dependsOn }));
const lanesOf = (graph) => layOut(stepsOf(graph)).waves.map((wave) => wave.map(({ lane }) => lane));

it('keeps a chain, and steps that share nothing, in one lane', () => {
  expect(lanesOf({ a: [], b: ['a'], c: ['b'] })).toEqual([[0], [0], [0]]);
  expect(lanesOf({ a: [], b: [], c: [] })).toEqual([[0, 0, 0]]);
});

it('branches a fan-out off its source, whatever order the planner wrote it in', () => {
  expect(lanesOf({ b: ['a'], c: ['a'], a: [], d: ['a'] })).toEqual([[0], [1, 1, 1]]);
});

it('draws exactly the edges of every plan of five steps', () => {
  const ids = [0, 1, 2, 3, 4];
  for (let edges = 0; edges < 2 ** 10; edges++) {
    let bit = 0;
    const steps = ids.map((id) => ({
      id: String(id),
      dependsOn: ids.filter((other) => other < id && (edges >> bit++) & 1).map(String),
    }));
    // Follows the lines down the page, as a reader would.
    let lines = new Map();
    for (const { step, lane, from, passing, hasDependents } of layOut(steps).waves.flat()) {
      expect(new Set(from.map((source) => lines.get(source)))).toEqual(new Set(step.dependsOn));
      expect(passing).not.toContain(lane);
      lines = new Map(passing.map((kept) => [kept, lines.get(kept)]));
      if (hasDependents) lines.set(lane, step.id);
    }
    expect(lines.size).toBe(0);
  }
});

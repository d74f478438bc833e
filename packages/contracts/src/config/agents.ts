import { z } from 'zod';
import { budgetSchema } from '../budget/budget.ts';
import { nameSchema, teamsSchema } from './fields.ts';

export const agentSchema = z.strictObject({
  name: nameSchema,
  description: z.string().max(500).default(''),
  instructions: z.string().max(200_000),
  profile: nameSchema.optional(),
  /** The others that people may pick instead. Left out, they may pick any. */
  profiles: z.array(nameSchema).optional(),
  mode: z.enum(['direct', 'plan', 'auto']).default('direct'),
  tools: z.array(z.string().min(1).max(256)).default([]),
  teams: teamsSchema,
  handsTo: z.array(nameSchema).default([]),
  memory: z.boolean().default(false),
  /** How many tool calls a direct turn may make, or one try of a step. */
  maxActions: z.int().positive().max(10_000).default(100),
  plan: z
    .strictObject({
      maxSteps: z.int().min(1).max(32).default(8),
      stepSeconds: z.number().positive().max(86_400).default(900),
    })
    .prefault({}),
  budget: budgetSchema.prefault({}),
});

export type AgentConfig = z.output<typeof agentSchema>;

export const DEFAULT_PLAN_LIMITS: AgentConfig['plan'] = agentSchema.shape.plan.parse({});

/** The agent that a fresh install has. */
export const FIRST_AGENT = 'Assistant';

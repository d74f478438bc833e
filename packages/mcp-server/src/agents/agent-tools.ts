import { allPages } from '@capstan/client';
import type { AgentSummary } from '@capstan/contracts';
import type { Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Caller, ToolSource } from '../served-tool.ts';
import { jobTool, type JobToolOptions } from '../waiting/job-tool.ts';
import { PREFIX, toolNameOf } from './tool-name.ts';
import { agentArgumentsSchema, turnJob } from './turn-job.ts';

const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(agentArgumentsSchema, { io: 'input' });

/** A tool for each agent that is open to the caller. */
export function agentTools(options: JobToolOptions): ToolSource {
  return {
    async list(caller) {
      return (await agentsOf(caller)).map(toolOf);
    },
    async find(caller, toolName) {
      if (!toolName.startsWith(PREFIX)) return undefined;
      const agent = (await agentsOf(caller)).find((one) =>
        [PREFIX + one.id, toolNameOf(one)].includes(toolName),
      );
      return agent && jobTool(turnJob(agent, caller, options.store), caller, options);
    },
  };
}

function agentsOf({ api }: Caller): Promise<AgentSummary[]> {
  return allPages((page) => api.listAgents(page));
}

function toolOf({ id, name, description }: AgentSummary): Tool {
  return {
    name: toolNameOf({ id, name }),
    title: name,
    description:
      `Sends a message to the agent ${name}, and returns its answer. ${description}`.trim(),
    inputSchema: inputSchema as Tool['inputSchema'],
  };
}

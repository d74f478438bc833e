import { TEST_CONNECTION, type ConnectionReport, type ConnectionTarget } from '@capstan/contracts';
import { testConnection } from '@capstan/models';
import { SecretError, Secrets } from '@capstan/service';
import { Controller } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';

/** A provider is tried from here, since this is where its calls come from. */
@Controller()
export class ConnectionTestsController {
  constructor(private readonly secrets: Secrets) {}

  @MessagePattern(TEST_CONNECTION.subject)
  async test(
    @Payload({ schema: TEST_CONNECTION.payload }) { timeoutMs, ...target }: ConnectionTarget,
  ): Promise<ConnectionReport> {
    try {
      const apiKey = target.apiKey && this.secrets.reveal(target.apiKey);
      return await testConnection({ ...target, apiKey }, AbortSignal.timeout(timeoutMs));
    } catch (error) {
      if (error instanceof SecretError) return { ok: false, models: [], error: error.message };
      throw error;
    }
  }
}

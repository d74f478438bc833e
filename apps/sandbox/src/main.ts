import { runNatsService } from '@capstan/service';
import { Upkeep } from './runs/upkeep.ts';
import { SandboxModule } from './sandbox.module.ts';

await runNatsService('sandbox', SandboxModule, {
  trusted: false,
  drain: (app) => app.get(Upkeep).drain(),
});

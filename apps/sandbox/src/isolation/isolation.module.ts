import { join, resolve } from 'node:path';
import { requireSetting, type Settings } from '@capstan/contracts';
import { PROGRAMS_FOLDER } from '@capstan/data-programs';
import { openJail, type Jail } from '@capstan/isolation';
import { claimWorkFolder } from '@capstan/runner';
import { SETTINGS } from '@capstan/service';
import { Module } from '@nestjs/common';
import { ProbesController } from './probes.controller.ts';
import { JAIL, WORK_FOLDER } from './tokens.ts';

function folderOf(settings: Settings): string {
  return resolve(requireSetting(settings, 'CAPSTAN_SANDBOX_DIR'));
}

function jailOf(settings: Settings): Promise<Jail> {
  return openJail({
    pythonHome: resolve(requireSetting(settings, 'CAPSTAN_SANDBOX_PYTHON')),
    programsFolder: PROGRAMS_FOLDER,
    stateFolder: join(folderOf(settings), 'state'),
    acceptsWeakTier: settings.CAPSTAN_SANDBOX_ISOLATION === 'accept-weak',
  });
}

@Module({
  controllers: [ProbesController],
  providers: [
    {
      provide: WORK_FOLDER,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => claimWorkFolder(folderOf(settings)),
    },
    // After the work folder, whose claim makes the folder above both.
    { provide: JAIL, inject: [SETTINGS, WORK_FOLDER], useFactory: jailOf },
  ],
  exports: [JAIL, WORK_FOLDER],
})
export class IsolationModule {}

import { Module } from '@nestjs/common';
import { DataModule } from '../data/data.module.ts';
import { CatalogueController } from './catalogue.controller.ts';
import { Configuration } from './configuration.ts';
import { ConnectionTester } from './connection-tester.ts';
import { EnvironmentProviders } from './environment-providers.ts';
import { ProfilesController } from './profiles.controller.ts';
import { ProviderKeys } from './provider-keys.ts';

@Module({
  imports: [DataModule],
  controllers: [CatalogueController, ProfilesController],
  providers: [Configuration, ConnectionTester, EnvironmentProviders, ProviderKeys],
  exports: [ProviderKeys],
})
export class CatalogueModule {}

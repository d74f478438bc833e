import {
  newScheduleSchema,
  previewRequestSchema,
  scheduleChangeSchema,
  scheduleQuerySchema,
  type CadencePreview,
  type Me,
  type Page,
  type PreviewQuery,
  type Schedule,
  type ScheduleDefinition,
  type ScheduleDraft,
  type ScheduleQuery,
} from '@capstan/contracts';
import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post, Query } from '@nestjs/common';
import { Caller, Requires } from '../access/requires.ts';
import { previewOf } from './preview.ts';
import { ScheduleDrafts } from './schedule-drafts.ts';
import { ScheduleKeeper } from './schedule-keeper.ts';

/** Where a route needs only a sign-in, it depends on whose schedule it is: see `find-schedule.ts`. */
@Controller()
export class SchedulesController {
  constructor(
    private readonly schedules: ScheduleKeeper,
    private readonly drafts: ScheduleDrafts,
  ) {}

  @Get('schedules')
  @Requires('sign-in')
  list(
    @Caller() caller: Me,
    @Query({ schema: scheduleQuerySchema }) query: ScheduleQuery,
  ): Promise<Page<Schedule>> {
    return this.schedules.list(caller, query);
  }

  @Post('schedules')
  @Requires('schedules.create')
  create(
    @Caller() caller: Me,
    @Body({ schema: newScheduleSchema }) definition: ScheduleDefinition,
  ): Promise<Schedule> {
    return this.schedules.create(caller, definition);
  }

  @Get('schedules/:id')
  @Requires('sign-in')
  get(@Caller() caller: Me, @Param('id') id: string): Promise<Schedule> {
    return this.schedules.get(caller, id);
  }

  @Patch('schedules/:id')
  @Requires('sign-in')
  change(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Body({ schema: scheduleChangeSchema }) change: Partial<ScheduleDefinition>,
  ): Promise<Schedule> {
    return this.schedules.change(caller, id, change);
  }

  @Delete('schedules/:id')
  @Requires('sign-in')
  @HttpCode(204)
  delete(@Caller() caller: Me, @Param('id') id: string): Promise<void> {
    return this.schedules.delete(caller, id);
  }

  @Post('schedule-previews')
  @Requires('sign-in')
  @HttpCode(200)
  preview(@Body({ schema: previewRequestSchema }) query: PreviewQuery): CadencePreview {
    return previewOf(query);
  }

  @Get('threads/:id/schedule-draft')
  @Requires('schedules.create')
  draft(@Caller() caller: Me, @Param('id') id: string): Promise<ScheduleDraft> {
    return this.drafts.from(caller, id);
  }
}

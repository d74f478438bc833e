export {
  PROTOCOL_NAMES,
  allParts,
  callingName,
  mayCallSkill,
  clip,
  DEFAULT_BUDGET,
  DEFAULT_PLAN_LIMITS,
  DEFAULT_PROFILE,
  remoteProtocolOf,
  describeAmount,
  describeLeft,
  describeLimits,
  describePart,
  describeShortfall,
  describeSpend,
  EACH,
  PERSONAL_AGENTS,
  ECONOMY_SHARE,
  EMPTY_TRANSCRIPT,
  figuresOf,
  FIRST_AGENT,
  followUpOf,
  formProblems,
  HANDOFF_REFUSAL_WORDS,
  handoffCardsOf,
  hasUnread,
  HOP_STATUS_WORDS,
  isAwaited,
  isFinalStep,
  joinContinued,
  leadsToFollowUp,
  MAX_PERSONAL_INSTRUCTIONS_LENGTH,
  nameAddressees,
  newProfiles,
  readLimit,
  reduceEvent,
  reduceEvents,
  skillsNamed,
  STARTER_LIMITS,
  stepName,
  suggestedProfile,
  titleOf,
  turnText,
  usualStageLevel,
  WARNING_SHARE,
  wavesOf,
} from '@capstan/contracts';
export type {
  Protocol,
  Admitted,
  AgentSummary,
  AllowedTool,
  Answer,
  AnswerMessage,
  Call,
  CallDetail,
  ConfigApplicationInput,
  ConfigDocument,
  ConfigInput,
  ApiContent,
  ApiOperation,
  ApiResponse,
  ApiSchema,
  OpenApiDocument,
  ConfigReport,
  ConnectionReport,
  ConnectionTest,
  ContextUse,
  EarlierEffect,
  FormField,
  FormValues,
  HandoffRefusal,
  Hop,
  HopEnvelope,
  HopStatus,
  InputRequest,
  Interrupt,
  InterruptStatus,
  LogEvent,
  Message,
  MessagePart,
  NoticePart,
  Page,
  Plan,
  PlanRemark,
  PlanState,
  PlanStep,
  Preferences,
  PreferencesChange,
  Problem,
  ProviderReport,
  Regenerated,
  Regeneration,
  RemovableKind,
  Sibling,
  Spend,
  StepState,
  StepStatus,
  Thread,
  ToolPart,
  Transcript,
  TranscriptPart,
  TryState,
  Turn,
  TurnMode,
  TurnOrigin,
  TurnStatus,
  UserMessage,
  Verdict,
} from '@capstan/contracts';
export * from './access/index.ts';
export * from './agents.ts';
export { NoValueError, type AnswerSchema, type Reply } from './ask.ts';
export type * from './audit.ts';
export * from './auditor.ts';
export { Capstan } from './capstan.ts';
export type * from './connections.ts';
export * from './consolidations.ts';
export type * from './interrupts.ts';
export type * from './jobs.ts';
export * from './memory.ts';
export type * from './operations/live-state.ts';
export type * from './operations/operations.ts';
export * from './operations/unknown-calls.ts';
export { allPages, type PageOptions } from './paging.ts';
export type * from './profiles.ts';
export type * from './servers.ts';
export type * from './spending.ts';
export type * from './webhooks.ts';
export * from './feedback.ts';
export type * from './queue.ts';
export * from './files.ts';
export * from './shares.ts';
export * from './transfer.ts';
export * from './sandbox.ts';
export * from './data.ts';
export * from './sharing.ts';
export * from './reports.ts';
export type * from './schedules.ts';
export { SHOW_SURFACE } from '@capstan/contracts';
export type * from './surfaces.ts';
export * from './schedule-words.ts';
export { CapstanError, isRefusal, UnclearSendError } from './errors.ts';
export type { FollowOptions, NumberedEvent } from './follow.ts';
export { newIdempotencyKey, type OnceOptions, type SendOptions } from './send.ts';
export type { ClientOptions } from './transport.ts';
export type * from './skills.ts';
export type * from './operations/turns.ts';
export * from './thread-list.ts';
export type { ChangesOptions } from './follow-changes.ts';

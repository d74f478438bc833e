export * from './default-profile.ts';
export * from './model-summary.ts';
export * from './profile-config.ts';
export * from './snapshot.ts';
export * from './suggestion.ts';
export * from './summary.ts';
export * from './version.ts';

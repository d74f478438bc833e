export * from './profile-config.ts';
export * from './snapshot.ts';
export * from './summary.ts';

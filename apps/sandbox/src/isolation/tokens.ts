/** Injects the `Jail`. */
export const JAIL = Symbol('jail');

/** Injects the path of this replica's own folder. */
export const WORK_FOLDER = Symbol('work folder');

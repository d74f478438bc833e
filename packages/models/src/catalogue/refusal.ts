export interface Refusal {
  code:
    | 'unknown_profile'
    | 'profile_not_offered'
    | 'level_not_offered'
    | 'profile_fixed'
    | 'profile_deleted'
    | 'profile_disabled'
    | 'no_model';
  detail: string;
}

/** A choice that cannot be met. Nothing is ever put in its place. */
export interface Refused {
  refusal: Refusal;
}

export function refuse(code: Refusal['code'], detail: string): Refused {
  return { refusal: { code, detail } };
}

import { clip, type ClaimedIdentity, type IdentityProviderConfig } from '@capstan/contracts';

export type Claims = Record<string, unknown>;
type Mapping = Pick<IdentityProviderConfig, 'groupsClaim' | 'roleRules' | 'defaultRole'>;

const NAME_CLAIMS = ['name', 'preferred_username', 'email', 'sub'];
const SPACE_SEPARATED_CLAIMS = ['scope', 'scp'];
const MAX_NAME_LENGTH = 200;
// A subject is stored unmodified or not at all, and this is what an indexed text column can hold.
const STORABLE_SUBJECT = /^[^\0\p{Surrogate}]{1,512}$/u;

/** Reads verified claims. Without a usable issuer and subject, they are about nobody. */
export function readClaims(claims: Claims, mapping: Mapping): ClaimedIdentity | undefined {
  const { iss: issuer, sub: subject, iat } = claims;
  if (typeof issuer !== 'string' || typeof subject !== 'string') return undefined;
  if (!STORABLE_SUBJECT.test(subject)) return undefined;

  const groups = valuesOf(claims, mapping.groupsClaim);
  const rule = mapping.roleRules.find((candidate) =>
    'group' in candidate
      ? groups.includes(candidate.group)
      : isVouchedFor(claims, candidate.claim) &&
        valuesOf(claims, candidate.claim).includes(String(candidate.value)),
  );
  const name = NAME_CLAIMS.flatMap((claim) => valuesOf(claims, claim)).find((text) => text.trim());
  return {
    issuer,
    subject,
    name: clip(name ?? subject, MAX_NAME_LENGTH),
    role: rule?.role ?? mapping.defaultRole ?? null,
    teams: [...new Set(groups)].toSorted(),
    complete: hasDecidingClaims(claims, mapping),
    issuedAt: typeof iat === 'number' ? new Date(iat * 1000) : null,
  };
}

export function hasDecidingClaims(claims: Claims, { groupsClaim, roleRules }: Mapping): boolean {
  const names = roleRules.map((rule) => ('claim' in rule ? rule.claim : groupsClaim));
  return [groupsClaim, ...names].every((name) => claimOf(claims, name) !== undefined);
}

// Some providers let a person type in any address, and say so.
function isVouchedFor(claims: Claims, name: string): boolean {
  return name !== 'email' || String(claims.email_verified) !== 'false';
}

function valuesOf(claims: Claims, name: string): string[] {
  return [claimOf(claims, name)]
    .flat()
    .filter((value) => ['string', 'number', 'boolean'].includes(typeof value))
    .map(String)
    .flatMap((value) => (SPACE_SEPARATED_CLAIMS.includes(name) ? value.split(' ') : value))
    .filter((value) => value !== '');
}

/** A name such as `https://example.com/groups` as it stands, or a path such as `realm.roles`. */
function claimOf(claims: Claims, name: string): unknown {
  if (Object.hasOwn(claims, name)) return claims[name];
  return name.split('.').reduce<unknown>((value, key) => {
    const has = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
    return has ? (value as Claims)[key] : undefined;
  }, claims);
}

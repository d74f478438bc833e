import type { ProviderKind, ResolvedModel } from '@capstan/contracts';
import { calcPrice, findProvider, type PriceCalculation } from '@pydantic/genai-prices';
import { familyLimits } from './family-limits.ts';
import { namesWithin, plainName, spellingsOf } from './names.ts';
import { toPrice } from './to-price.ts';

type Listing = Pick<ResolvedModel, 'contextWindow' | 'maxOutputTokens' | 'usdPerMillion'>;

// Nobody can run these for free, so a server that offers one is a gateway to its maker.
const CLOSED_MODEL = /^(gpt-\d|o\d(-|$)|claude-|gemini-|grok-[3-9])/;

/**
 * What the bundled list knows of a model. The seller is told by its address or its kind. The name
 * alone never prices an open model, which a local server may run while others charge for it.
 */
export function listedModel(kind: ProviderKind, baseUrl: string, id: string): Listing {
  const listed = fromSeller(kind, baseUrl, id) ?? fromMaker(id);
  // One that is newer than the list has no price, but can write as much as its family.
  if (!listed) return (CLOSED_MODEL.test(plainName(id)) && familyLimits(plainName(id))) || {};
  const limits = familyLimits(plainName(id)) ?? familyLimits(plainName(listed.model.id));
  return {
    contextWindow: listed.model.context_window ?? limits?.contextWindow,
    maxOutputTokens: limits?.maxOutputTokens,
    usdPerMillion: toPrice(listed.model_price),
  };
}

function fromSeller(kind: ProviderKind, baseUrl: string, id: string): PriceCalculation | undefined {
  const seller =
    findProvider({ providerApiUrl: baseUrl }) ??
    (kind === 'openai-compatible' ? undefined : findProvider({ providerId: kind }));
  if (!seller) return undefined;
  const names = [...spellingsOf(id), ...(seller.id === 'azure' ? namesWithin(id) : [])];
  return firstListed(names, seller.id);
}

function fromMaker(id: string): PriceCalculation | undefined {
  const name = plainName(id);
  const maker = CLOSED_MODEL.test(name) ? findProvider({ modelId: name }) : undefined;
  return maker && firstListed(spellingsOf(name), maker.id);
}

function firstListed(names: string[], providerId: string): PriceCalculation | undefined {
  return names
    .values()
    .map((name) => calcPrice({}, name, { providerId }) ?? undefined)
    .find(Boolean);
}

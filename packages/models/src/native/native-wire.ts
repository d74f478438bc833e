import { authorOf } from '../chat/author.ts';
import type { Wire } from '../chat/wire.ts';
import { compatibleWire } from '../compatible/compatible-wire.ts';
import { portableJson } from '../json.ts';
import { addressOf, type NativeKind, rootOf } from './address.ts';
import type { Habits } from './habits.ts';
import { loadApi } from './load-api.ts';
import { changesFor, lacksResponses } from './refusals.ts';
import { EventReader } from './reply/event-reader.ts';
import { planCall } from './request/plan-call.ts';

/** A maker's own API. */
export function nativeWire(kind: NativeKind): Wire {
  return async ({ model, apiKey, request, lessons }) => {
    const account = { kind, baseUrl: model.baseUrl, apiKey };
    const habits: Habits = { ...lessons };
    if (habits.refusesResponses) {
      const baseUrl = rootOf(account).href;
      return compatibleWire({ model: { ...model, baseUrl }, apiKey, request, lessons });
    }

    const api = await loadApi(kind);
    const call = planCall(api, model, request, habits);
    const written = await api.write(call);
    const { url, headers } = addressOf(account, written.route);
    return {
      url,
      headers: { ...headers, ...written.headers },
      body: portableJson(written.body),
      sent: written.sent,
      reader: (options) => new EventReader(api, { ...options, author: authorOf(model) }),
      adaptationsFor: (fault) =>
        written.route === 'responses' && lacksResponses(fault)
          ? [{ refusesResponses: true }]
          : changesFor(fault, call),
    };
  };
}

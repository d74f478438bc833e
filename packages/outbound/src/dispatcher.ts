import { Agent, type Dispatcher, Pool, ProxyAgent } from 'undici';
import { noteProxy } from './advice.ts';
import { type Proxy, proxyFor } from './proxy.ts';

/** Sockets for `fetch`. Each origin is reached directly, or through its proxy. */
export function outboundDispatcher(options: Agent.Options = {}): Dispatcher {
  return new Agent({
    ...options,
    factory(origin, poolOptions) {
      const proxy = proxyFor(new URL(origin));
      if (!proxy) return new Pool(origin, poolOptions);
      return new ProxyAgent({ ...options, uri: proxy.url.href }).compose(noteFailures(proxy));
    },
  });
}

export function noteFailures(proxy: Proxy): Dispatcher.DispatcherComposeInterceptor {
  return (dispatch) => (options, handler) => {
    const fail = handler.onResponseError?.bind(handler);
    handler.onResponseError = (controller, error) => {
      noteProxy(error, proxy);
      fail?.(controller, error);
    };
    return dispatch(options, handler);
  };
}

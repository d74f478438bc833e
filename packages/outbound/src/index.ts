export { networkAdvice } from './advice.ts';
export { configureOutbound } from './configure.ts';
export { outboundDispatcher } from './dispatcher.ts';
export { outboundRequest } from './request.ts';
export { isExempt as isOnHostList } from './no-proxy.ts';
export { pinnedDispatcher } from './pinned.ts';

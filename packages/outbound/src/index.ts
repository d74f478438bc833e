export { networkAdvice } from './advice.ts';
export { configureOutbound } from './configure.ts';
export { outboundDispatcher } from './dispatcher.ts';
export { outboundRequest } from './request.ts';

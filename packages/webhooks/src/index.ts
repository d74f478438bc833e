export { Courier } from './courier.ts';
export { whyNotAllowed } from './destination.ts';
export { newSigningSecret } from './post.ts';

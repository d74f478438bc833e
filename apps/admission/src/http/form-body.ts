import { RouteConfig } from '@nestjs/platform-fastify';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';

/** Marks a route that reads a multipart body as it arrives, and is given the time for that. */
export function TakesUpload(): MethodDecorator {
  return RouteConfig({ takesUpload: true });
}

export function takesUpload(request: FastifyRequest): boolean {
  return 'takesUpload' in request.routeOptions.config;
}

/** Leaves a form unread, so that nothing is taken in before its sender is known. */
export function acceptFormBodies(fastify: FastifyInstance): void {
  fastify.addContentTypeParser('multipart/form-data', (request, _body, done) =>
    done(takesUpload(request) ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE()),
  );
}

import { messageOf } from '@capstan/contracts';
import { Catch, type RpcExceptionFilter } from '@nestjs/common';
import { throwError, type Observable } from 'rxjs';

/** Why a run failed, such as a full disk, is for its caller to show. This service has no secret to keep. */
@Catch()
export class ExplainFilter implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => ({ message: messageOf(error) }));
  }
}

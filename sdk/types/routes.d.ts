// Derives the arguments and the answer of each route from the generated schema.
import type { paths } from "./schema.js";

type Routes = {
  [Full in keyof paths as Full extends `/api/v1/${infer P}` ? P : never]: paths[Full];
};
type Operation<M extends Method, P> = P extends keyof Routes ? Routes[P][Lowercase<M>] : never;

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** The paths that take this method, without `/api/v1/`. */
export type Path<M extends Method> = {
  [P in keyof Routes]: Operation<M, P> extends { responses: unknown } ? P : never;
}[keyof Routes];

/** A server may have variants that are newer than this package, so any name is allowed. */
export type AnyVariant<Fields> = {
  [Name in keyof Fields]: Name extends "variant" ? Fields[Name] | (string & {}) : Fields[Name];
};

/** An argument is required only if one of its fields is. */
type Argument<Name extends string, Fields> = [NonNullable<Fields>] extends [never]
  ? { [N in Name]?: never }
  : Partial<NonNullable<Fields>> extends NonNullable<Fields>
    ? { [N in Name]?: AnyVariant<NonNullable<Fields>> }
    : { [N in Name]: AnyVariant<NonNullable<Fields>> };

type Json<Message> = Message extends { content: { "application/json": infer Body } } ? Body : never;

type KeyIn<Headers> = Headers extends { "Idempotency-Key"?: string }
  ? "Idempotency-Key" extends keyof Headers
    ? string
    : never
  : never;

type ArgumentsOf<O> = O extends {
  parameters: { path?: infer Fields; query?: infer Query; header?: infer Headers };
  requestBody?: infer Body;
}
  ? Argument<"path", Fields> &
      Argument<"query", Query> &
      Argument<"body", Json<Body>> & { idempotencyKey?: KeyIn<Headers> }
  : never;

export type Arguments<M extends Method, P> = ArgumentsOf<Operation<M, P>>;

/** The body of a successful answer, or null for a 204. */
export type Answer<M extends Method, P> =
  Operation<M, P> extends { responses: infer R }
    ? Json<R[keyof R & (200 | 201)]> | (204 extends keyof R ? null : never)
    : never;

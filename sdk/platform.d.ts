// All that the SDK may use beyond ES2022. Node, browsers and React Native each have these.
// Check React Native's source before you add to this file.

interface AbortSignal {
  readonly aborted: boolean;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(): void;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare const performance: { now(): number };
declare function setTimeout(task: () => void, ms: number): number;
declare function clearTimeout(timer: number): void;

interface Array<T> {
  findLast(passes: (item: T) => unknown): T | undefined;
}

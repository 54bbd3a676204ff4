// The module that Emscripten builds.

export default function createModule(
  options: GameServices & { wasmBinary: ArrayBuffer; onAbort(reason: unknown): void },
): Promise<GameModule>;

// The part of the WebAssembly API that dicelab uses. TypeScript only declares it together with the DOM.
declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array);
  }
  class Memory {
    constructor(pages: { initial: number });
    readonly buffer: ArrayBuffer;
  }
  class Instance {
    constructor(module: Module, imports: object);
    readonly exports: Record<string, (...args: number[]) => number>;
  }
  function validate(bytes: Uint8Array): boolean;
}

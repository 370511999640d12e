// Undoes app/site/differences.go, which says why, on the wasm as it arrives.

/** Where the worker keeps the finished module, which starts far sooner than the packed one. No host has it. */
export const MODULE_PATH = "assets/corro.wasm";

const BEFORE_RETURN_ADDRESS = 0x00_20_01_42;
const BEFORE_UNWINDING = 0x00_21_01_0d;
const BEFORE_JUMP = 0x21_00_0c;
const RETURN_ADDRESS_SIZE = 5;

/** @param {ReadableStream} differences */
export function asModule(differences) {
  const headers = { "Content-Type": "application/wasm" };
  return new Response(differences.pipeThrough(sumDifferences()), { headers });
}

/** @returns {TransformStream<Uint8Array, Uint8Array>} */
function sumDifferences() {
  const last = new Uint8Array(RETURN_ADDRESS_SIZE + 2);
  let state = [0, 0, 0];
  return new TransformStream({
    transform(bytes, stream) {
      // Locals keep this long loop in registers.
      let [recent, at, end] = state;
      for (let i = 0; i < bytes.length; i++) {
        if (at < end) {
          bytes[i] += last[at];
          last[at++] = bytes[i];
        }
        recent = (recent << 8) | bytes[i];
        if (recent === BEFORE_RETURN_ADDRESS) {
          at = 0;
          end = RETURN_ADDRESS_SIZE;
        } else if (recent === BEFORE_UNWINDING || (recent & 0xff_ff_ff) === BEFORE_JUMP) {
          at = RETURN_ADDRESS_SIZE;
          end = at + 1;
        } else if (recent < 0 && (recent >>> 16) + 0x01_00 === (recent & 0xff_ff)) {
          at = RETURN_ADDRESS_SIZE + 1;
          end = at + 1;
        }
      }
      state = [recent, at, end];
      stream.enqueue(bytes);
    },
  });
}

// Tells a file of this build from a damaged one or another build's. Plain JavaScript, so that the
// bundler can import it too. `crypto.subtle` is missing on a classroom's plain-HTTP server.

/** The 32-bit FNV-1a hash. @param {Uint8Array} bytes */
export function checksum(bytes) {
  let hash = 0x811c9dc5;
  // An index is several times faster than an iterator while this code is cold.
  for (let index = 0; index < bytes.length; index++)
    hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193);
  return hash >>> 0;
}

-- HMAC-SHA256 on the OpenSSL that Nginx links. The key's two blocks are hashed once, not for every token.
local bit = require("bit")
local ffi = require("ffi")

ffi.cdef([[
  typedef struct { uint32_t words[28]; } flashgate_sha256;
  int flashgate_sha256_init(flashgate_sha256 *) asm("SHA256_Init");
  int flashgate_sha256_update(flashgate_sha256 *, const void *, size_t) asm("SHA256_Update");
  int flashgate_sha256_final(unsigned char *, flashgate_sha256 *) asm("SHA256_Final");
  int flashgate_memcmp(const void *, const void *, size_t) asm("CRYPTO_memcmp");
]])

local C = ffi.C
local BLOCK_BYTES, DIGEST_BYTES = 64, 32
local STATE_BYTES = ffi.sizeof("flashgate_sha256")

-- Shared by all calls, which is safe because none of them yields.
local state = ffi.new("flashgate_sha256")
local digest = ffi.new("unsigned char[?]", DIGEST_BYTES)

local function state_after(text)
  local started = ffi.new("flashgate_sha256")
  C.flashgate_sha256_init(started)
  C.flashgate_sha256_update(started, text, #text)
  return started
end

local function padded(key, pad)
  local bytes = {}
  for i = 1, BLOCK_BYTES do
    bytes[i] = string.char(bit.bxor(key:byte(i) or 0, pad))
  end
  return table.concat(bytes)
end

local M = {}

function M.key(secret)
  if #secret > BLOCK_BYTES then
    C.flashgate_sha256_final(digest, state_after(secret))
    secret = ffi.string(digest, DIGEST_BYTES)
  end
  return { inner = state_after(padded(secret, 0x36)), outer = state_after(padded(secret, 0x5c)) }
end

-- The HMAC of the message, as 32 raw bytes.
function M.sign(key, message)
  ffi.copy(state, key.inner, STATE_BYTES)
  C.flashgate_sha256_update(state, message, #message)
  C.flashgate_sha256_final(digest, state)
  ffi.copy(state, key.outer, STATE_BYTES)
  C.flashgate_sha256_update(state, digest, DIGEST_BYTES)
  C.flashgate_sha256_final(digest, state)
  return ffi.string(digest, DIGEST_BYTES)
end

-- Takes the same time wherever the texts differ.
function M.equal(a, b)
  return #a == #b and C.flashgate_memcmp(a, b, #a) == 0
end

return M

-- HMAC-SHA256 on the OpenSSL that Nginx links. The key's two blocks are hashed once, not for every token.
local bit = require("bit")
local ffi = require("ffi")

ffi.cdef([[
  typedef struct { uint32_t words[28]; } flashgate_sha256;
  int flashgate_sha256_init(flashgate_sha256 *) asm("SHA256_Init");
  int flashgate_sha256_update(flashgate_sha256 *, const void *, size_t) asm("SHA256_Update");
  int flashgate_sha256_final(unsigned char *, flashgate_sha256 *) asm("SHA256_Final");
  int flashgate_memcmp(const void *, const void *, size_t) asm("CRYPTO_memcmp");
  typedef struct { size_t len; unsigned char *data; } flashgate_text;
  void flashgate_base64url(flashgate_text *, flashgate_text *) asm("ngx_encode_base64url");
]])

local C = ffi.C
local BLOCK_BYTES, DIGEST_BYTES, SIGNATURE_CHARS = 64, 32, 43
local BYTES = ffi.typeof("const char *")
local STATE_BYTES = ffi.sizeof("flashgate_sha256")

-- Shared by all calls, which is safe because none of them yields.
local state = ffi.new("flashgate_sha256")
local digest = ffi.new("unsigned char[?]", DIGEST_BYTES)
local signature = ffi.new("unsigned char[?]", SIGNATURE_CHARS + 1)
local raw, encoded = ffi.new("flashgate_text", DIGEST_BYTES, digest), ffi.new("flashgate_text", 0, signature)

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

function M.sha256(text)
  C.flashgate_sha256_init(state)
  C.flashgate_sha256_update(state, text, #text)
  C.flashgate_sha256_final(digest, state)
  return ffi.string(digest, DIGEST_BYTES)
end

function M.key(secret)
  if #secret > BLOCK_BYTES then
    secret = M.sha256(secret)
  end
  return { inner = state_after(padded(secret, 0x36)), outer = state_after(padded(secret, 0x5c)) }
end

-- Whether text[first..last] is followed by one separator and then, up to the text's end, by its HMAC in base64url.
-- It works in place: making four strings for each token would cost more than the hashing.
function M.signs(key, text, first, last)
  if #text ~= last + 1 + SIGNATURE_CHARS then
    return false
  end
  local bytes = ffi.cast(BYTES, text)
  ffi.copy(state, key.inner, STATE_BYTES)
  C.flashgate_sha256_update(state, bytes + (first - 1), last - first + 1)
  C.flashgate_sha256_final(digest, state)
  ffi.copy(state, key.outer, STATE_BYTES)
  C.flashgate_sha256_update(state, digest, DIGEST_BYTES)
  C.flashgate_sha256_final(digest, state)
  C.flashgate_base64url(encoded, raw)
  return C.flashgate_memcmp(signature, bytes + (last + 1), SIGNATURE_CHARS) == 0
end

-- Takes the same time wherever the texts differ.
function M.equal(a, b)
  return #a == #b and C.flashgate_memcmp(a, b, #a) == 0
end

return M

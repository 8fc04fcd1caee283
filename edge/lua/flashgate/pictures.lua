-- The uploaded pictures that this worker knows of. However many names are made up, a backend hears one call at a time.
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")

local HASH_DIGITS, MAX_EXTENSION = 32, 4

local known = {}

local questions = batcher.new({
  max_batch = 1000,
  flush_seconds = backend.MAX_SECONDS,
  flush = function(names)
    local stored = backend.post("/internal/buyers/pictures", batcher.distinct(names))
    for _, name in ipairs(stored or {}) do
      known[name] = true
    end
    return stored
  end,
})

local M = {}

-- Returns the status to refuse this path with, unless it is an uploaded picture's.
function M.refusal(path)
  local name, hash, extension = path:match("^/media/((%x+)%.(%l+))$")
  if not name or #hash ~= HASH_DIGITS or #extension > MAX_EXTENSION then
    return ngx.HTTP_NOT_FOUND
  end
  local answered = known[name] or questions:submit(name)
  if not known[name] then
    return answered and ngx.HTTP_NOT_FOUND or ngx.HTTP_SERVICE_UNAVAILABLE
  end
end

return M

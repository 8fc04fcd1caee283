-- Each caller's share of the calls that reach a backend one by one, across this edge's workers.
local request = require("flashgate.request")

local shared = ngx.shared.shares

local PLACES, PLACES_PER_CALLER = 512, 8
local RETURNS, RETURN_SECONDS = 10, 20
-- Longer than a call takes. Places are counted by era, so those of a worker that crashed come free again.
local ERA_SECONDS = 30

local held = {}

local function occupy(keys, name, limit)
  local era = math.floor(ngx.now() / ERA_SECONDS)
  local key = era .. name
  keys[#keys + 1] = key
  return (shared:incr(key, 1, 0, 2 * ERA_SECONDS) or 0) + (shared:get((era - 1) .. name) or 0) <= limit
end

local M = {}

-- Returns a refusal, or nil once the request has a place.
function M.take_place(caller)
  local keys = {}
  held[request.key()] = keys
  return not occupy(keys, " of " .. caller, PLACES_PER_CALLER) and "rate_limited"
    or not occupy(keys, " all", PLACES) and "busy"
    or nil
end

-- Called as soon as the answer begins, so a caller who is slow to read it or to close keeps no place.
function M.leave_place()
  local key = request.key()
  local keys = held[key]
  if keys then
    held[key] = nil
    for _, name in ipairs(keys) do
      shared:incr(name, -1)
    end
  end
end

-- Giving back an order or a job takes a commit of its own, and lets the caller start over.
-- Returns the seconds to wait, or nil if the caller may do it now.
function M.count_return(caller)
  local key = "returns of " .. caller
  if (shared:incr(key, 1, 0, RETURN_SECONDS) or 0) > RETURNS then
    return math.max(1, math.ceil(shared:ttl(key) or 0))
  end
end

return M

-- The sales this worker knows. Only a sale that exists gets queues of its own; made-up ids all share one.
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")
local click_queue = require("flashgate.click_queue")
local pace = require("flashgate.pace")
local sale_copy = require("flashgate.sale_copy")

-- Each takes a round trip to Redis. The rest of a flood of made-up ids is settled by one call to a backend.
local MAX_PROBES = 16

local known = {}

local function remember(id)
  local sale = { id = id, pace = pace.new(ngx.now()) }
  sale.claims, sale.entries = click_queue.new(sale, "claims"), click_queue.new(sale, "entries")
  sale.orders = click_queue.new(sale, "orders")
  known[id] = known[id] or sale
end

local directory = batcher.new({
  max_batch = 1000,
  flush_seconds = backend.MAX_SECONDS,
  flush = function(ids)
    return backend.post("/internal/directory", batcher.distinct(ids))
  end,
})

local probes = batcher.new({
  max_batch = 1000,
  flush_seconds = sale_copy.MAX_SECONDS,
  flush = function(ids)
    for i, id in ipairs(batcher.distinct(ids)) do
      local found = i <= MAX_PROBES and sale_copy.read({ id = id }, {}, "status")
      if not found then
        break -- the backend will know, also when Redis is in trouble
      elseif found ~= sale_copy.MISSING then
        remember(id)
      end
    end
    return true
  end,
})

local M = {}

-- Asks the backend about a sale that Redis does not have.
-- Returns { retired, takenUp, startsAt, endsAt }, or nil and a refusal.
function M.ask_backend(id)
  local found = directory:submit(id)
  if not found then
    return nil, "busy"
  end
  return found[id], "no_such_sale"
end

function M.is_known(id)
  return known[id] ~= nil
end

-- Returns the sale, or nil and a refusal.
function M.find(id)
  if known[id] then
    return known[id]
  elseif #id > 64 or not id:find("^[a-z0-9][a-z0-9_-]*$") then
    return nil, "no_such_sale"
  end
  probes:submit(id)
  if not known[id] then
    local exists, refusal = M.ask_backend(id)
    if not exists then
      return nil, refusal
    end
    remember(id)
  end
  return known[id]
end

return M

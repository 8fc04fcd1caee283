-- Calls that the backend decides and words one by one. They travel in batches, so that many share one round trip.
local answers = require("flashgate.answers")
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")

-- Returns the function that answers one call of this kind.
return function(kind, limits)
  local queue = batcher.new({
    max_batch = limits.batch or 500,
    max_in_flight = limits.in_flight or 2,
    max_queued = limits.queued,
    flush_seconds = backend.MAX_SECONDS,
    flush = function(items)
      return backend.post("/internal/" .. kind .. "s", items)
    end,
  })
  return function(item)
    local replies, place = queue:submit(item)
    if not replies then
      return answers.refuse("busy")
    end
    return answers.relay(kind, replies[place].status, replies[place].body)
  end
end

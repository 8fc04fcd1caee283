-- Calls that the backend decides and words one by one. They travel in batches, so that many share one round trip.
local answers = require("flashgate.answers")
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")

-- In place of an answer, with a sale's id as the body: that sale is locked, and the batch did not wait for it.
local LOCKED = 423

-- Returns the function that answers one call of this kind. The answers are counted under `kind`.
return function(kind, path, limits)
  local function new_queue()
    return batcher.new({
      max_batch = limits.batch or 500,
      max_in_flight = limits.in_flight or 2,
      max_queued = limits.queued,
      thin_turns = backend.THIN_TURNS,
      flush_seconds = backend.MAX_SECONDS,
      flush = function(items)
        return backend.post("/internal/" .. path, items)
      end,
    })
  end

  local shared, of_locked_sales = new_queue(), {}
  return function(item)
    local replies, place = shared:submit(item)
    if replies and replies[place].status == LOCKED then
      local sale_id = replies[place].body
      of_locked_sales[sale_id], item.alone = of_locked_sales[sale_id] or new_queue(), true
      replies, place = of_locked_sales[sale_id]:submit(item)
    end
    if not replies then
      return answers.refuse("busy")
    end
    return answers.relay(kind, replies[place].status, replies[place].body)
  end
end

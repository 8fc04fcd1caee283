-- Lets many sales' thin crowds share a batch, since a round trip costs as much as dozens of clicks. A sale goes in
-- batches of its own while it has a crowd to fill them, or is slow, so that it holds up no other.
local batcher = require("flashgate.batcher")
local semaphore = require("ngx.semaphore")
local settings = require("flashgate.settings")

local now = ngx.now

local CROWD = 48
local SLOW_SECONDS, ALONE_SECONDS = 1, 1
local UNBATCHED_IN_FLIGHT = 32

local Lane = {}
Lane.__index = Lane

function Lane:go_alone()
  self.alone_until = now() + ALONE_SECONDS
end

-- Returns the part's result and the buyer's place in it, or nil and whether the click may have been sent.
function Lane:submit(buyer, note)
  local mixer = self.mixer
  local group = now() >= self.alone_until and mixer.group_of(self.sale, self.action)
  local shared = group and (mixer.shared[group] or mixer:share(group))
  if shared and not shared:is_stuck() then
    return shared:submit(buyer, note, self)
  end
  self.own = self.own or mixer:own_batcher(self)
  return self.own:submit(buyer, note)
end

local Mixer = {}
Mixer.__index = Mixer

function Mixer:send(parts, is_alone)
  local started = now()
  self.flush(parts, is_alone)
  local was_slow = now() - started > SLOW_SECONDS
  for _, part in ipairs(parts) do
    if was_slow or #part.buyers >= CROWD then
      part.lane:go_alone()
    end
  end
end

local function part_of(lane, buyers, notes)
  return { lane = lane, sale = lane.sale, action = lane.action, buyers = buyers, notes = notes }
end

function Mixer:new_batcher(is_shared, flush)
  return batcher.new({
    max_keys = is_shared and self.max_sales or nil,
    max_batch = settings.batching and self.max_batch or 1,
    max_in_flight = settings.batching and self.max_in_flight or UNBATCHED_IN_FLIGHT,
    turns = settings.batching and not is_shared and self.turns or nil,
    thin_turns = settings.batching and self.thin_turns or nil,
    flush_seconds = self.flush_seconds,
    flush = flush,
  })
end

function Mixer:own_batcher(lane)
  return self:new_batcher(false, function(buyers, notes)
    local part = part_of(lane, buyers, notes)
    self:send({ part }, true)
    return part.result
  end)
end

function Mixer:share(group)
  self.shared[group] = self:new_batcher(true, function(by_lane)
    local parts = {}
    for i, each in ipairs(by_lane) do
      parts[i] = part_of(each.key, each.items, each.notes)
    end
    self:send(parts, false)
    for i, each in ipairs(by_lane) do
      each.result = parts[i].result
    end
  end)
  return self.shared[group]
end

-- Where one sale's clicks of one kind go. `sale` and `action` come back in its parts.
function Mixer:lane(sale, action)
  local alone_until = settings.batching and 0 or math.huge
  return setmetatable({ mixer = self, sale = sale, action = action, alone_until = alone_until }, Lane)
end

local M = {}

-- options.flush(parts, is_alone) gives each { lane, sale, action, buyers, notes } a `result`.
-- options.group_of(sale, action) names the batches that a click may share, or is nil if it may share none.
-- options.max_sales bounds the sales in a batch.
-- options.alone_in_flight bounds the round trips of all sales that go alone.
-- options.thin_turns is as for a batcher.
function M.new(options)
  options.shared, options.turns = {}, semaphore.new(options.alone_in_flight)
  return setmetatable(options, Mixer)
end

return M

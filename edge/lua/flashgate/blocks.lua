-- This worker's copy of the block list. Where it is behind, MySQL still refuses.
local backend = require("flashgate.backend")

local POLL_SECONDS = 0.5

local blocked, size, changes, asking = {}, 0, 0, false

-- Says whether more changes follow.
local function take(news)
  for buyer, in_force in pairs(news.buyers) do
    size = size + (in_force and 1 or 0) - (blocked[buyer] and 1 or 0)
    blocked[buyer] = in_force or nil
  end
  -- Only a restored backup makes the two lists differ.
  if news.changes < changes or (news.size and news.size ~= size) then
    blocked, size, changes = {}, 0, 0
    return false
  end
  changes = news.changes
  return not news.size
end

local function catch_up(exiting)
  if exiting or asking then
    return
  end
  asking = true
  repeat
    local news = backend.post("/internal/blocks", { changes = changes })
  until not (news and take(news))
  asking = false
end

local M = {}

function M.start()
  assert(ngx.timer.every(POLL_SECONDS, catch_up))
end

function M.has(buyer)
  return blocked[buyer]
end

return M

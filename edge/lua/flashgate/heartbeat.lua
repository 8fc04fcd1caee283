-- Calls a backend each second by the way that payments take. While these calls do not reach MySQL, holds stand still.
local backend = require("flashgate.backend")

local function beat(exiting)
  if not exiting then
    backend.post("/internal/heartbeat", {})
  end
end

local M = {}

function M.start()
  if ngx.worker.id() == 0 then
    assert(ngx.timer.at(0, beat))
    assert(ngx.timer.every(1, beat))
  end
end

return M

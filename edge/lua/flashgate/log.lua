-- The edge's log, which neither an outage nor a flood of bad requests can fill.
local counts = require("flashgate.counts")

local QUIET_SECONDS = 5

-- Nginx writes a line for each request that goes wrong, and has no limit of its own. So those lines go to a scratch
-- file, which is emptied all the time, and only the first of each period are passed on.
local SCRATCH = ngx.config.prefix() .. "tmp/request-errors"
local EMPTY_SECONDS, PERIOD_SECONDS, BYTES_PER_PERIOD = 0.1, 10, 8 * 2 ^ 10

local logged_at = {}
local period_ends, room = 0, 0

local function warn(...)
  io.stderr:write(table.concat({ os.date("%Y/%m/%d %H:%M:%S [warn] "), ... }) .. "\n")
end

local function pass_on_request_errors()
  local scratch = io.open(SCRATCH, "rb")
  if not scratch then
    return
  end
  local text = scratch:read(BYTES_PER_PERIOD + 1)
  scratch:close()
  if not text then
    return
  end
  assert(io.open(SCRATCH, "wb")):close()
  if ngx.now() >= period_ends then
    period_ends, room = ngx.now() + PERIOD_SECONDS, BYTES_PER_PERIOD
  end
  if room >= 0 then
    io.stderr:write(text:sub(1, room):match("^.*\n") or "")
    room = room - #text
    if room < 0 then
      warn("further errors of requests are left out, for up to ", PERIOD_SECONDS, " s")
    end
  end
end

local M = {}

function M.start()
  if ngx.worker.id() == 0 then
    assert(ngx.timer.every(EMPTY_SECONDS, pass_on_request_errors))
  end
end

-- Logs at most every few seconds for each thing that fails.
function M.fault(what, cause)
  counts.fault(what, 1)
  if ngx.now() - (logged_at[what] or 0) >= QUIET_SECONDS then
    logged_at[what] = ngx.now()
    warn(what, " failed: ", tostring(cause))
  end
end

return M

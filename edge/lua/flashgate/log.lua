-- Logs a failure at most every few seconds for each thing that fails, so that an outage does not flood the disk.
local counts = require("flashgate.counts")

local QUIET_SECONDS = 5

local logged_at = {}

local M = {}

function M.fault(what, cause)
  counts.fault(what, 1)
  if ngx.now() - (logged_at[what] or 0) >= QUIET_SECONDS then
    logged_at[what] = ngx.now()
    ngx.log(ngx.WARN, what, " failed: ", cause)
  end
end

return M

-- A person whose browser asks for a sale's page gets a page also when there is none. Programs get the problem.
local files = require("flashgate.files")
local settings = require("flashgate.settings")

local MISSING = files.read(settings.errorPageDir .. "/missing.html")
local BUSY = files.read(settings.errorPageDir .. "/busy.html")

local M = {}

-- Returns whether it has answered.
function M.send(is_missing)
  if not (ngx.var.request_uri or ""):find("^/[sc]/") or not (ngx.var.http_accept or ""):find("text/html", 1, true) then
    return false
  end
  local page = is_missing and MISSING or BUSY
  ngx.status = is_missing and ngx.HTTP_NOT_FOUND or ngx.HTTP_SERVICE_UNAVAILABLE
  ngx.header["Content-Type"], ngx.header["Content-Length"] = "text/html; charset=utf-8", #page
  ngx.header["Retry-After"] = not is_missing and "1" or nil
  ngx.print(page)
  return true
end

return M

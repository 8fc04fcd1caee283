-- Finds a host as the system does. Nginx's resolver reads no /etc/hosts, and tries no search domain.
local settings = require("flashgate.settings").names

local RETRY_SECONDS = 1

local found, failed_at = setmetatable({}, { __index = settings.hosts }), {}

local function candidates(host)
  local names = {}
  for i, domain in ipairs(settings.search) do
    names[i] = host .. "." .. domain
  end
  local _, dots = host:gsub("%.", "")
  table.insert(names, dots >= settings.ndots and 1 or #names + 1, host)
  return names
end

-- Naming a UDP socket's peer asks the resolver, and sends that peer nothing.
local function resolves(name)
  local socket = ngx.socket.udp()
  local ok, err = socket:setpeername(name, 9)
  socket:close()
  return ok, err
end

local function search(host)
  if not settings.search[1] or host:find("^[%d.]+$") or host:find(":") or host:find("%.$") then
    return host
  end
  for _, name in ipairs(candidates(host)) do
    local ok, err = resolves(name)
    if ok or err:find("timed out") then
      return ok and name or nil
    end
  end
end

local M = {}

-- Returns what to connect to: a fixed address, or the full name, whose address Nginx keeps current.
function M.resolve(host)
  if not found[host] and ngx.now() - (failed_at[host] or 0) >= RETRY_SECONDS then
    found[host] = search(host)
    failed_at[host] = not found[host] and ngx.now() or nil
  end
  return found[host] or host
end

return M
